import { MAX_DELAY_SECONDS } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { formatDelay } from '../../strings/format.ts';
import { tm } from '../../strings/moderation.ts';
import { Choice } from '../kit/fields.tsx';
import './moderation.css';

const DELAYS_SECONDS = [0, 10, 30, 120, 300, MAX_DELAY_SECONDS];

export function DelayChoice({ value, onChange }: { value: number; onChange: (seconds: number) => void }): JSX.Element {
  // A program may have set any other.
  const delays = [...new Set([...DELAYS_SECONDS, value])].sort((a, b) => a - b);
  const options = delays.map((each) => ({ value: each, label: each ? formatDelay(each) : tm('audience.live') }));
  return (
    <div class="delay-choice">
      <Choice label={tm('audience.delay')} {...{ value, options, onChange }} />
    </div>
  );
}
