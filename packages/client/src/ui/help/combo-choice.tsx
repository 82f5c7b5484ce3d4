import type { JSX } from 'preact';
import { COMBO_STYLES, settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Choice } from '../kit/fields.tsx';

export function ComboChoice(): JSX.Element {
  const { combos } = settings;
  return (
    <div class="well stack">
      <p>
        <strong>{t('combos.title')}</strong>
        <br />
        <small class="hint">{t(`combos.${combos.value}.hint`)}</small>
      </p>
      <Choice
        label={t('combos.title')}
        options={COMBO_STYLES.map((value) => ({ value, label: t(`combos.${value}`) }))}
        value={combos.value}
        onChange={(style) => (combos.value = style)}
      />
    </div>
  );
}
