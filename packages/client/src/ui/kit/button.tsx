import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

/** `gold` is for a screen's main action. `quiet` has no background until it is hovered. */
export type Tone = 'plain' | 'gold' | 'green' | 'blue' | 'red' | 'quiet';

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'class'> {
  icon?: IconName;
  tone?: Tone;
  big?: boolean;
  /** Allows rapid presses, so that a double click counts twice. */
  repeats?: boolean;
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, tone = 'plain', big, repeats, class: extra = '', children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${tone} ${big ? 'big' : ''} ${extra}`}
      data-repeats={repeats ? '' : undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A square button. The label is its accessible name and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button aria-label={label} title={label} {...rest} class={`square ${rest.class ?? ''}`} />;
}
