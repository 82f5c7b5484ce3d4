import { refuse, type Reason } from '@holdline/shared/protocol/answers';
import type { VoteTopic } from '@holdline/shared/protocol/constants';
import type { AnswerTo, Payload, RequestType } from '@holdline/shared/protocol/requests';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Prediction } from '../battle/battlefield.ts';
import type { MatchFeed, MatchSession } from '../net/feed.ts';
import { Forecast, type Order } from '../net/prediction-forecast.ts';
import { Predictor } from '../net/prediction.ts';
import { t } from '../strings/t.ts';

/** The server's reasons, and the slips that never reach it. */
export type Setback = Reason | 'no_unit_selected' | 'passive_skill' | 'no_spot_here' | 'aimed_at_shooter';

/** The one way out to the server, which explains every refusal. Without a session it refuses everything. */
export class Orders {
  private readonly predictor: Predictor | null;
  private readonly current: ReadonlySignal<Forecast>;
  /** The last order that the server accepted. */
  readonly accepted = signal<Order | null>(null);

  constructor(
    readonly feed: MatchFeed,
    private readonly session: MatchSession | undefined,
    private readonly complain: (words: string) => void,
  ) {
    this.predictor = session ? new Predictor(session) : null;
    this.current = this.predictor?.forecast ?? computed(() => new Forecast(feed, null));
  }

  get forecast(): Forecast {
    return this.current.value;
  }

  get isConnected(): boolean {
    return this.session?.status.value === 'connected';
  }

  get looks(): readonly Prediction[] {
    return this.predictor?.looks.value ?? [];
  }

  /** Returns null at once for an order that the rules refuse here, else whether the server accepts it. */
  give(order: Order): Promise<boolean> | null {
    if (!this.predictor) return null;
    const refusal = this.predictor.check(order);
    if (refusal) {
      this.explain(refusal);
      return null;
    }
    return this.predictor.send(order).then((answer) => {
      if (answer.ok) this.accepted.value = order;
      // A release that finds nothing charging follows a refused start, or a charge that the server has ended.
      else if (answer.reason !== 'not_started') this.explain(answer.reason);
      return answer.ok;
    });
  }

  /** For the requests that aren't actions, and have nothing to predict. `words` replace a refusal's usual ones. */
  async ask<Type extends RequestType>(
    type: Type,
    payload?: Payload<Type>,
    words: Partial<Record<Reason, string>> = {},
  ): Promise<AnswerTo<Type>> {
    if (!this.session) return refuse('spectator');
    const answer = await this.session.request(type, payload);
    if (!answer.ok) this.explain(answer.reason, words[answer.reason]);
    return answer;
  }

  /** A vote for a wave names it, so that one which comes as that wave begins doesn't call the next. */
  vote(topic: VoteTopic, yes = true): void {
    const wave = topic === 'wave' ? this.feed.state.wave + 1 : undefined;
    void this.ask('vote', { topic, yes, wave }, { already_running: t('setback.waveCame') });
  }

  explain(setback: Setback, words?: string): void {
    // The protocol has one reason for a pause, the lobby and the end.
    const paused = setback === 'not_running' && this.feed.state.phase === 'paused';
    this.complain(words ?? t(paused ? 'setback.paused' : `reason.${setback}`));
  }

  dispose(): void {
    this.predictor?.dispose();
  }
}
