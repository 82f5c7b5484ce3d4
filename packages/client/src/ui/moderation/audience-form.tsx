import { MAX_DELAY_SECONDS } from '@holdline/shared/protocol/constants';
import type { Payload } from '@holdline/shared/protocol/requests';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { Button } from '../kit/button.tsx';
import { Choice, Toggle } from '../kit/fields.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { delayText } from './delay-text.ts';
import './moderation.css';

const DELAYS_SECONDS = [0, 30, 60, 120, 300, MAX_DELAY_SECONDS];
/** Fifteen digits always fit a number exactly. An empty field stands for a random seed. */
const SEED = /^(-?\d{1,15})?$/;

export function AudienceForm({ session, onDone }: { session: MatchSession; onDone: () => void }): JSX.Element {
  const { guarded, delay, seed, stage } = useMatchState(session);
  const draft = useSignal<string | null>(null);
  const noteId = useId();
  const configure = (change: Payload<'configure'>): Promise<unknown> =>
    toastIfRefused(session.request('configure', change));
  /** A Chinese keyboard may type full-width digits. */
  const typedSeed = (): string | undefined => draft.value?.normalize('NFKC').trim();
  const isValid = SEED.test(typedSeed() ?? '');

  function commitSeed(): void {
    const typed = typedSeed();
    if (typed === undefined || typed === session.state.seed || !SEED.test(typed)) return;
    void configure({ seed: typed ? Number(typed) : null });
  }
  // The dialog can be closed in several ways, and each keeps what was typed.
  useEffect(() => () => void (session.state.phase === 'lobby' && commitSeed()), []);

  const delays = [...new Set([...DELAYS_SECONDS, delay])].sort((a, b) => a - b);
  return (
    <form
      class="stack audience-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (isValid) onDone();
      }}
    >
      <Toggle
        label={tm('audience.guarded')}
        hint={tm(delay > 0 ? 'audience.guarded.forced' : 'audience.guarded.about')}
        value={guarded}
        disabled={delay > 0}
        onChange={(value) => void configure({ guarded: value })}
      />
      <div class="field">
        {tm('audience.delay')}
        <small class="hint">{tm('audience.delay.about')}</small>
        <Choice
          label={tm('audience.delay')}
          value={delay}
          options={delays.map((value) => ({ value, label: value ? delayText(value) : tm('audience.live') }))}
          onChange={(value) => void configure({ delay: value })}
        />
      </div>
      <div class="field">
        <label class="row">
          <span>{tm('audience.seed')}</span>
          <input
            class="input grow"
            inputMode="numeric"
            // A run that is under way keeps its seed.
            disabled={stage > 1}
            autocomplete="off"
            enterKeyHint="done"
            placeholder={tm('audience.seed.random')}
            aria-invalid={!isValid}
            aria-describedby={noteId}
            value={draft.value ?? seed}
            onInput={(event) => (draft.value = event.currentTarget.value)}
          />
        </label>
        <small id={noteId} class={isValid ? 'hint' : 'problem'} aria-live="polite">
          {tm(isValid ? 'audience.seed.about' : 'audience.seed.invalid')}
        </small>
      </div>
      <Button type="submit" tone="gold" disabled={!isValid}>
        {tm('audience.done')}
      </Button>
    </form>
  );
}
