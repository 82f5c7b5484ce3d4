import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface FieldProps<Value> {
  label: string;
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
  icon?: IconName;
}

/** A segmented control: a row of buttons, of which one is selected. */
export function Choice<Value>(props: FieldProps<Value> & { options: readonly Option<Value>[] }): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.options.map(({ value, label, icon }) => (
        <button
          key={label}
          type="button"
          aria-pressed={value === props.value}
          disabled={props.disabled}
          onClick={() => props.onChange(value)}
        >
          {icon && <Icon name={icon} />}
          {label}
        </button>
      ))}
    </div>
  );
}

export function Toggle({
  label,
  hint,
  value,
  disabled,
  onChange,
}: FieldProps<boolean> & { hint?: string }): JSX.Element {
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={value}
      disabled={disabled}
      onClick={() => onChange(!value)}
    >
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span class="toggle-track">
        <span class="toggle-knob">{value && <Icon name="check" />}</span>
      </span>
    </button>
  );
}

/** A slider from 0 to 1. */
export function Slider({ label, value, disabled, onChange }: FieldProps<number>): JSX.Element {
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        disabled={disabled}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
