import type { Ability } from '@holdline/shared/content/abilities';
import { refuse, type Reason } from '@holdline/shared/protocol/answers';
import type { VoteTopic } from '@holdline/shared/protocol/constants';
import type { AnswerTo, Payload, RequestType } from '@holdline/shared/protocol/requests';
import { powersOf } from '@holdline/shared/rules/heroes';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { MatchFeed, MatchSession } from '../net/feed.ts';
import { isForHero, PredictedState, type Order } from '../prediction/predicted-state.ts';
import type { Prediction } from '../prediction/prediction.ts';
import { Predictor } from '../prediction/predictor.ts';
import { isDown } from '../prediction/unit-options.ts';
import { t } from '../strings/t.ts';

/** The server's refusal reasons, plus those that only the client produces. */
type OrderRefusal =
  | Reason
  | 'no_unit_selected'
  | 'passive_skill'
  | 'no_spot_here'
  | 'aimed_at_shooter'
  | 'summoned'
  | 'promote_instead'
  | 'no_promote'
  | 'no_priority'
  | 'hero_down'
  | 'hero_winded'
  | 'hero_upgrade'
  | 'hero_retreat'
  | 'hero_promote';

/** Sends the player's orders and requests, and shows an error for each refusal. With no session it sends nothing. */
export class OrderSender {
  private readonly predictor: Predictor | null;
  private readonly current: ReadonlySignal<PredictedState>;
  /** The last order that the server accepted. */
  readonly accepted = signal<Order | null>(null);
  readonly heroClass: ReadonlySignal<string>;
  /** The player's own powers. It changes only when their hero does. */
  readonly powers: ReadonlySignal<readonly Ability[]>;

  constructor(
    readonly feed: MatchFeed,
    private readonly session: MatchSession | undefined,
    readonly showError: (message: string) => void,
  ) {
    this.predictor = session ? new Predictor(session) : null;
    this.current = this.predictor?.predicted ?? computed(() => new PredictedState(feed, null));
    this.heroClass = computed(() => {
      void feed.revision.value;
      return this.predicted.player?.heroClass ?? '';
    });
    this.powers = computed(() => powersOf(feed.pack, this.heroClass.value));
  }

  get predicted(): PredictedState {
    return this.current.value;
  }

  get isConnected(): boolean {
    return this.session?.status.value === 'connected';
  }

  get predictions(): readonly Prediction[] {
    return this.predictor?.predictions.value ?? [];
  }

  /** Returns null if the local check refuses the order. Otherwise the promise tells whether the server accepted it. */
  send(order: Order): Promise<boolean> | null {
    if (!this.predictor) return null;
    const refusal = this.predictor.check(order);
    if (refusal) {
      this.explain(order, refusal);
      return null;
    }
    return this.predictor.send(order).then((answer) => {
      if (answer.ok) this.accepted.value = order;
      // `not_started` needs no error: the start was already refused, or the server has ended the charge itself.
      else if (answer.reason !== 'not_started') this.explain(order, answer.reason);
      return answer.ok;
    });
  }

  /** Sends a request that is not predicted. `messages` override the usual text for the given refusal reasons. */
  async request<Type extends RequestType>(
    type: Type,
    payload?: Payload<Type>,
    messages: Partial<Record<Reason, string>> = {},
  ): Promise<AnswerTo<Type>> {
    if (!this.session) return refuse('spectator');
    const answer = await this.session.request(type, payload);
    if (!answer.ok) this.showRefusal(answer.reason, messages[answer.reason]);
    return answer;
  }

  /** A wave vote carries the wave's number, so that a vote arriving as that wave starts doesn't call the next one. */
  vote(topic: VoteTopic, yes = true): void {
    const wave = topic === 'wave' ? this.feed.state.wave + 1 : undefined;
    void this.request('vote', { topic, yes, wave }, { already_running: t('error.waveCame') });
  }

  /** Shows why an order was refused, in the hero's own terms if it is the cause. */
  explain(order: Order, reason: Reason): void {
    const hero = this.predicted.hero();
    const needsHero =
      isForHero(order) || ('power' in order && order.power.usesHero) || ('unit' in order && order.unit === hero?.id);
    if (reason === 'blocked' && needsHero && isDown(hero)) this.showRefusal('hero_down');
    else this.showRefusal(reason === 'on_cooldown' && order.kind === 'sprint' ? 'hero_winded' : reason);
  }

  showRefusal(refusal: OrderRefusal, message?: string): void {
    // `not_running` covers the lobby, a pause and the end, so a pause gets its own message here.
    const paused = refusal === 'not_running' && this.feed.state.phase === 'paused';
    this.showError(message ?? t(paused ? 'error.paused' : `reason.${refusal}`));
  }

  dispose(): void {
    this.predictor?.dispose();
  }
}
