import './ui/theme.css';
import './ui/screens.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { playSound, setVolumes } from './audio/audio.ts';
import { followDevice } from './input/device.ts';
import { App } from './ui/app.tsx';
import { ensureName } from './ui/name-field.tsx';
import { steerByArrows } from './ui/navigation/focus.ts';
import { steerByGamepad } from './ui/navigation/menu-pad.ts';
import { guardPresses } from './ui/navigation/presses.ts';
import { preloadBattle } from './ui/preload.ts';
import { followAddress } from './ui/router.ts';
import { settings } from './ui/settings.ts';

effect(() => {
  document.documentElement.lang = { en: 'en', zh: 'zh-Hans' }[settings.language.value];
  document.documentElement.classList.toggle('reduced-motion', settings.reducedMotion.value);
});
effect(() =>
  setVolumes({ music: settings.musicVolume.value, effects: settings.effectsVolume.value, muted: settings.muted.value }),
);
guardPresses();
followDevice();
addEventListener(
  'click',
  ({ target }) => target instanceof Element && target.closest(':is(.scenery, dialog) button') && playSound('ui_click'),
  { capture: true },
);

ensureName();
followAddress();
steerByArrows();
steerByGamepad();
render(<App />, document.getElementById('app') as HTMLElement);
preloadBattle();
