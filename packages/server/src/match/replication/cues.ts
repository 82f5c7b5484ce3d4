import { createPool, type MapSchema } from '@colyseus/schema';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import { CueState, type CueKind } from '@holdline/shared/state/entity-state';
import type { World } from '../../sim/world.ts';
import { narrow, POOL_LIMIT } from './pawns.ts';

/** Long enough to be in several patches, at any speed. */
const CUE_LIFE_TICKS = toTicks(1);

const pool = createPool(CueState, POOL_LIMIT);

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

  constructor(
    private readonly world: World,
    private readonly cues: MapSchema<CueState>,
  ) {
    const { events } = world;
    let lastBlow = 0;
    events.on('damage', ({ amount }) => (lastBlow = amount));
    events.on('removed', ({ pawn, removal }) => {
      const amount = removal === 'death' ? Math.ceil(lastBlow) : 0;
      this.add(removal, { entity: pawn.id, seat: pawn.seat, x: pawn.x, y: pawn.y, amount });
    });
    events.on('impact', ({ projectile, source, x, y }) =>
      this.add('impact', { name: projectile, entity: source.id, seat: source.seat, x, y }),
    );
    events.on('ability', ({ action, source, x, y, factor }) =>
      this.add('ability', { name: action, entity: source.id, seat: source.seat, x, y, amount: narrow(factor) }),
    );
    events.on('teamCombo', ({ combo, seat }) => this.add('combo', { name: combo, seat }));
  }

  expire(): void {
    for (const [key, cue] of this.cues) {
      if (cue.tick + CUE_LIFE_TICKS > this.world.data.tick) return;
      this.cues.delete(key);
      pool.release(cue);
    }
  }

  private add(kind: CueKind, { entity = 0, seat = NO_SEAT, name = '', x = 0, y = 0, amount = 0 }: CueFields): void {
    const { tick } = this.world.data;
    const cue = pool.acquire().assign({ kind, tick, entity, seat, name, x: Math.round(x), y: Math.round(y), amount });
    this.cues.set(String(this.nextKey++), cue);
  }
}
