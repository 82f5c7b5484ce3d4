import './ui/theme.css';
import './ui/screens.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { playSound, setVolumes } from './audio/audio.ts';
import { trackDevice } from './input/device.ts';
import { guardPresses } from './input/press-guard.ts';
import { takeAuthFromAddress } from './storage/auth.ts';
import { settings } from './storage/settings.ts';
import { App } from './ui/app.tsx';
import { enableArrowNavigation } from './ui/navigation/focus.ts';
import { enableGamepadNavigation } from './ui/navigation/menu-pad.ts';
import { startRouter } from './ui/navigation/router.ts';
import { preloadBattle } from './ui/preload.ts';
import { ensureName } from './ui/widgets/name-field.tsx';

effect(() => {
  document.documentElement.lang = { en: 'en', zh: 'zh-Hans' }[settings.language.value];
  document.documentElement.classList.toggle('reduced-motion', settings.reducedMotion.value);
});
effect(() =>
  setVolumes({ music: settings.musicVolume.value, effects: settings.effectsVolume.value, muted: settings.muted.value }),
);
guardPresses();
trackDevice();
addEventListener(
  'click',
  ({ target }) => target instanceof Element && target.closest(':is(.scenery, dialog) button') && playSound('ui_click'),
  { capture: true },
);

takeAuthFromAddress();
ensureName();
startRouter();
enableArrowNavigation();
enableGamepadNavigation();
render(<App />, document.getElementById('app') as HTMLElement);
preloadBattle();
