import type { Point } from '@holdline/shared/content/level';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import { CueState, type CueKind } from '@holdline/shared/state/entity-state';
import type { World } from '../../sim/world.ts';
import { float32 } from './float32.ts';

/** Long enough to be in several patches, at any speed. */
const CUE_LIFE_TICKS = toTicks(1);
/** Past this many, only the cues below are sent. Players couldn't tell the others apart, and each costs bytes. */
const MAX_CUES = 2000;
const ALWAYS_SENT: readonly CueKind[] = ['death', 'leak', 'retreat', 'vanish', 'down', 'revive', 'combo'];

interface CueFields {
  entity?: number;
  seat?: number;
  name?: string;
  x?: number;
  y?: number;
  amount?: number;
  to?: Point | null;
}

/** Turns the events that leave nothing else behind into short-lived state. */
export class CueRecorder {
  private nextKey = 0;
  /** None expires before this. */
  private expiryTick = 0;

  constructor(
    private readonly world: World,
    private readonly cues: Map<string, CueState>,
  ) {
    const { events } = world;
    let lastBlow = { amount: 0, type: 'physical' };
    events.on('damage', ({ amount, type }) => (lastBlow = { amount, type }));
    events.on('removed', ({ pawn, removal }) => {
      const isBlow = removal === 'death' || removal === 'down';
      const amount = isBlow ? Math.ceil(lastBlow.amount) : 0;
      const name = isBlow && lastBlow.type !== 'physical' ? lastBlow.type : '';
      this.add(removal, { entity: pawn.id, seat: pawn.seat, ...pawn.position, amount, name });
    });
    events.on('revive', ({ hero, rescuer }) =>
      this.add('revive', { entity: hero.id, seat: rescuer?.seat, ...hero.position }),
    );
    events.on('impact', ({ projectile, source, x, y }) =>
      this.add('impact', { name: projectile, entity: source.id, seat: source.seat, x, y }),
    );
    events.on('ability', ({ action, source, x, y, factor, otherAt }) =>
      this.add('ability', { name: action, entity: source.id, seat: source.seat, x, y, amount: factor, to: otherAt }),
    );
    events.on('arc', ({ action, source, target, hop, from, to }) =>
      this.add('arc', { name: action, entity: target.id, seat: source.seat, ...from, to, amount: hop }),
    );
    events.on('push', ({ source, target, distance, from, to }) =>
      this.add('push', { entity: target.id, seat: source.seat, ...from, to, amount: distance }),
    );
    events.on('summon', ({ pawn, from }) =>
      this.add('summon', { name: pawn.blueprint, entity: pawn.id, seat: pawn.seat, ...from, to: pawn.position }),
    );
    events.on('credits', ({ seat, amount, cause, from }) =>
      this.add('credits', { name: cause, entity: from?.id, seat, ...from?.position, amount }),
    );
    events.on('interrupt', ({ owner, action }) =>
      this.add('interrupt', { name: action, entity: owner.id, seat: owner.seat, ...owner.position }),
    );
    events.on('teamCombo', ({ combo, seat }) => this.add('combo', { name: combo, seat }));
  }

  expire(): void {
    const { tick } = this.world.data;
    if (tick < this.expiryTick) return;
    for (const [key, cue] of this.cues) {
      this.expiryTick = cue.tick + CUE_LIFE_TICKS;
      if (tick < this.expiryTick) return;
      this.cues.delete(key);
    }
  }

  private add(kind: CueKind, { entity = 0, seat = NO_SEAT, name = '', x = 0, y = 0, amount = 0, to }: CueFields): void {
    if (this.cues.size >= MAX_CUES && !ALWAYS_SENT.includes(kind)) return;
    const cue = new CueState();
    cue.kind = kind;
    cue.tick = this.world.data.tick;
    cue.entity = entity;
    cue.seat = seat;
    cue.name = name;
    cue.x = Math.round(x);
    cue.y = Math.round(y);
    cue.amount = float32(amount);
    if (to) Object.assign(cue, { toX: Math.round(to.x), toY: Math.round(to.y) });
    this.cues.set(String(this.nextKey++), cue);
  }
}
