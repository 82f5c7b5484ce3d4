import { isInvisible } from '@holdline/shared/protocol/names';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { tt } from '../../strings/tournament.ts';

/** An empty field is valid, and stands for its placeholder. */
export function textProblem(typed: string, most: number): string | null {
  const text = typed.trim();
  if ([...text].length > most) return tt('form.tooLong', { most });
  return text && isInvisible(text) ? tt('form.invisible') : null;
}

interface TextFieldProps {
  label: string;
  placeholder: string;
  value: string;
  problem: string | null;
  onChange: (value: string) => void;
  /** The label is only read out. */
  bare?: boolean;
  numeric?: boolean;
}

export function TextField({
  label,
  placeholder,
  value,
  problem,
  onChange,
  bare,
  numeric,
}: TextFieldProps): JSX.Element {
  const problemId = useId();
  return (
    <div class="grow tournament-field">
      <label>
        <strong class={bare ? 'visually-hidden' : ''}>{label}</strong>
        <input
          class="input"
          {...{ value, placeholder }}
          dir="auto"
          autocomplete="off"
          inputMode={numeric ? 'numeric' : undefined}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          onInput={(event) => onChange(event.currentTarget.value)}
          // Enter after a name must not open a tournament whose settings can never be changed.
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.preventDefault()}
        />
      </label>
      <p id={problemId} class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
