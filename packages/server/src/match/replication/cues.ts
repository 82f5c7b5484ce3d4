import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import { CueState, type CueKind } from '@holdline/shared/state/entity-state';
import type { World } from '../../sim/world.ts';
import { float32 } from './float32.ts';

/** Long enough to be in several patches, at any speed. */
const CUE_LIFE_TICKS = toTicks(1);
/** Past this many, impact and ability cues are dropped. Players couldn't tell them apart, and each costs bytes. */
const MAX_CUES = 2000;

interface CueFields {
  entity?: number;
  seat?: number;
  name?: string;
  x?: number;
  y?: number;
  amount?: number;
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
    let lastBlow = 0;
    events.on('damage', ({ amount }) => (lastBlow = amount));
    events.on('removed', ({ pawn, removal }) => {
      const amount = removal === 'death' ? Math.ceil(lastBlow) : 0;
      this.add(removal, { entity: pawn.id, seat: pawn.seat, ...pawn.position, amount });
    });
    events.on('impact', ({ projectile, source, x, y }) =>
      this.add('impact', { name: projectile, entity: source.id, seat: source.seat, x, y }),
    );
    events.on('ability', ({ action, source, x, y, factor }) =>
      this.add('ability', { name: action, entity: source.id, seat: source.seat, x, y, amount: float32(factor) }),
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

  private add(kind: CueKind, { entity = 0, seat = NO_SEAT, name = '', x = 0, y = 0, amount = 0 }: CueFields): void {
    if (this.cues.size >= MAX_CUES && (kind === 'impact' || kind === 'ability')) return;
    const cue = new CueState();
    cue.kind = kind;
    cue.tick = this.world.data.tick;
    cue.entity = entity;
    cue.seat = seat;
    cue.name = name;
    cue.x = Math.round(x);
    cue.y = Math.round(y);
    cue.amount = amount;
    this.cues.set(String(this.nextKey++), cue);
  }
}
