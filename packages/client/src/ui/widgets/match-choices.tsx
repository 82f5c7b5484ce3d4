import { DIFFICULTIES, type Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Choice } from '../kit/fields.tsx';

interface Props<Value> {
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function ModeChoice<Offered extends Mode>(props: Props<Offered> & { modes: readonly Offered[] }): JSX.Element {
  const options = props.modes.map((value) => ({ value, label: t<`mode.${Mode}`>(`mode.${value}`) }));
  return <Choice label={t('levels.mode')} options={options} {...props} />;
}

export function DifficultyChoice(props: Props<Difficulty>): JSX.Element {
  const options = DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) }));
  return <Choice label={t('levels.difficulty')} options={options} {...props} />;
}

/** Returns text such as "Endless · Hard". */
export function describeRules({ mode, difficulty }: { mode: Mode; difficulty: Difficulty }): string {
  return `${t(`mode.${mode}`)} · ${t(`difficulty.${difficulty}`)}`;
}
