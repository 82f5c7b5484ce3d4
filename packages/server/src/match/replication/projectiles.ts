import { toTicks } from '@holdline/shared/rules/time';
import { ProjectileState, SPENT } from '@holdline/shared/state/entity-state';
import type { Body, Lob, World } from '../../sim/world.ts';
import { float32 } from './float32.ts';

/** An older launch is no longer worth sending. This bounds the slots of a match that is played without patches. */
const MAX_UNSENT_TICKS = toTicks(1);

type Slot = ProjectileState;

function copyLaunch(shot: Lob | Body, state: Slot): void {
  state.id = shot.id;
  state.class = shot.projectile;
  state.source = shot.source.id;
  state.launchTick = shot.launchTick;
  state.x = Math.round(shot.x);
  state.y = Math.round(shot.y);
  state.target = 'target' in shot ? shot.target : 0;
  state.angle = 'target' in shot ? 0 : float32(Math.atan2(shot.dy, shot.dx));
}

/** A projectile is sent once, as its launch. Slots are reused, so a field with the same value is not sent again. */
export class ProjectileReplicator {
  /** Oldest first, as the world's own lists are. */
  private readonly lobSlots: Slot[] = [];
  private readonly bodySlots: Slot[] = [];
  private readonly free: Slot[] = [];
  private lastSentId = 0;
  private searchedTick = -1;

  constructor(
    private readonly world: World,
    private readonly slots: Map<string, Slot>,
  ) {
    for (const shot of [...world.data.lobs, ...world.data.bodies]) this.add(shot);
    world.events.on('launch', ({ shot }) => this.add(shot));
  }

  update(): void {
    this.freeSpent(this.world.data.lobs, this.lobSlots);
    this.freeSpent(this.world.data.bodies, this.bodySlots);
  }

  endPatch(): void {
    this.lastSentId = this.world.data.nextShotId - 1;
  }

  private add(shot: Lob | Body): void {
    // Once a tick is enough, and a search for each shot of a volley would be slow.
    if (this.free.length === 0 && this.searchedTick !== this.world.data.tick) {
      this.searchedTick = this.world.data.tick;
      this.update();
    }
    const slot = this.free.pop() ?? this.addSlot();
    copyLaunch(shot, slot);
    ('target' in shot ? this.lobSlots : this.bodySlots).push(slot);
  }

  /** A flight that began and ended between two patches keeps its slot until one has shown it. */
  private freeSpent(shots: readonly (Lob | Body)[], slots: Slot[]): void {
    let flying = 0;
    let kept = 0;
    for (const slot of slots) {
      const isFlying = slot.id === shots[flying]?.id;
      if (isFlying) flying++;
      const isUnsent = slot.id > this.lastSentId && slot.launchTick + MAX_UNSENT_TICKS >= this.world.data.tick;
      if (isFlying || isUnsent) slots[kept++] = slot;
      else {
        slot.id = SPENT;
        this.free.push(slot);
      }
    }
    while (slots.length > kept) slots.pop();
  }

  private addSlot(): Slot {
    const slot = new ProjectileState();
    this.slots.set(String(this.slots.size), slot);
    return slot;
  }
}
