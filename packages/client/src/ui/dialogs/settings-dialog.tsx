import type { Pack } from '@holdline/shared/content/pack';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settings, type Language } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { ComboChoice } from '../help/combo-choice.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Choice, Slider, Toggle, type Option } from '../kit/fields.tsx';
import { lazy } from '../kit/loading.tsx';
import { NameField } from '../widgets/name-field.tsx';

const KeyBindings = lazy(async () => (await import('../help/controls-panel.tsx')).KeyBindings);

/** Each language is named in that language, so that its speakers can find it. */
const LANGUAGE_OPTIONS: Option<Language>[] = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '简体中文' },
];

function bind<Value>(setting: Signal<Value>): { value: Value; onChange: (value: Value) => void } {
  return { value: setting.value, onChange: (value) => (setting.value = value) };
}

interface SettingsProps {
  pack?: Pack;
  level?: number;
  onClose: () => void;
}

export function SettingsDialog({ pack, level, onClose }: SettingsProps): JSX.Element {
  const [rebinding, setRebinding] = useState(false);
  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Choice label={t('settings.language')} options={LANGUAGE_OPTIONS} {...bind(settings.language)} />
      <NameField />
      <div class="well">
        <Slider label={t('settings.music')} {...bind(settings.musicVolume)} />
        <Slider label={t('settings.effects')} {...bind(settings.effectsVolume)} />
        <Toggle label={t('settings.muted')} {...bind(settings.muted)} />
      </div>
      <div class="well">
        <Toggle label={t('auto.setting')} hint={t('auto.settingHint')} {...bind(settings.autoSkills)} />
        <Toggle label={t('settings.reducedMotion')} {...bind(settings.reducedMotion)} />
        <Toggle label={t('settings.hideCode')} hint={t('settings.hideCode.hint')} {...bind(settings.hideCode)} />
      </div>
      <ComboChoice />
      <Button icon="gamepad" onClick={() => setRebinding(true)}>
        {t('settings.keys')}
      </Button>
      {rebinding && (
        <Dialog class="wide" title={t('settings.keys')} onClose={() => setRebinding(false)}>
          <KeyBindings pack={pack} level={level} />
        </Dialog>
      )}
    </Dialog>
  );
}
