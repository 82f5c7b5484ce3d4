import type { Payload } from '@holdline/shared/protocol/requests';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { Button } from '../kit/button.tsx';
import { Toggle } from '../kit/fields.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { DelayChoice } from './delay-choice.tsx';
import { parseSeed } from './parse-seed.ts';
import './moderation.css';

export function AudienceForm({ session, onDone }: { session: MatchSession; onDone: () => void }): JSX.Element {
  const { guarded, delay, seed, stage } = useMatchState(session);
  const draft = useSignal<string | null>(null);
  const noteId = useId();
  const configure = (change: Payload<'configure'>): Promise<unknown> =>
    toastIfRefused(session.request('configure', change));
  const isValid = parseSeed(draft.value ?? '') !== 'invalid';

  function commitSeed(): void {
    if (draft.value === null) return;
    const typed = parseSeed(draft.value);
    if (typed !== 'invalid' && String(typed ?? '') !== session.state.seed) void configure({ seed: typed });
  }
  // The dialog can be closed in several ways, and each keeps what was typed.
  useEffect(() => () => void (session.state.phase === 'lobby' && commitSeed()), []);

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
        <DelayChoice value={delay} onChange={(value) => void configure({ delay: value })} />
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
