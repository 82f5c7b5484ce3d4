import type { MapSchema } from '@colyseus/schema';
import { ProjectileState, SPENT } from '@holdline/shared/state/entity-state';
import type { Body, Lob, WorldData } from '../../sim/world.ts';
import { narrow } from './pawns.ts';

interface Slot {
  id: number;
  state: ProjectileState;
}

function copyLaunch(shot: Lob | Body, state: ProjectileState): void {
  state.id = shot.id;
  state.class = shot.projectile;
  state.source = shot.source.id;
  state.launchTick = shot.launchTick;
  state.x = Math.round(shot.x);
  state.y = Math.round(shot.y);
  state.target = 'target' in shot ? shot.target : 0;
  state.angle = 'target' in shot ? 0 : narrow(Math.atan2(shot.dy, shot.dx));
}

/** A projectile is sent once, as its launch. Slots are reused, since making a schema costs more than the whole flight. */
export class ProjectileReplicator {
  /** Oldest first, as the world's own lists are. */
  private readonly lobSlots: Slot[] = [];
  private readonly bodySlots: Slot[] = [];
  private readonly free: ProjectileState[] = [];

  constructor(
    private readonly data: WorldData,
    private readonly states: MapSchema<ProjectileState>,
  ) {}

  update(): void {
    this.follow(this.data.lobs, this.lobSlots);
    this.follow(this.data.bodies, this.bodySlots);
  }

  private follow(shots: readonly (Lob | Body)[], slots: Slot[]): void {
    let kept = 0;
    for (const slot of slots) {
      if (slot.id === shots[kept]?.id) slots[kept++] = slot;
      else {
        slot.state.id = SPENT;
        this.free.push(slot.state);
      }
    }
    while (slots.length > kept) slots.pop();
    for (let shot = shots[kept]; shot; shot = shots[++kept]) {
      const state = this.free.pop() ?? this.newState();
      copyLaunch(shot, state);
      slots.push({ id: shot.id, state });
    }
  }

  private newState(): ProjectileState {
    const state = new ProjectileState();
    this.states.set(String(this.states.size), state);
    return state;
  }
}
