import type { MapSchema } from '@colyseus/schema';
import { ProjectileState } from '@holdline/shared/state/entity-state';
import type { Body, Lob, WorldData } from '../../sim/world.ts';
import { narrow } from './pawns.ts';

function launchOf(shot: Lob | Body): ProjectileState {
  return new ProjectileState({
    class: shot.projectile,
    source: shot.source.id,
    launchTick: shot.launchTick,
    x: Math.round(shot.x),
    y: Math.round(shot.y),
    ...('target' in shot ? { target: shot.target } : { angle: narrow(Math.atan2(shot.dy, shot.dx)) }),
  });
}

/** A projectile is sent once, as its launch, and taken away when it is spent. */
export function replicateProjectiles({ lobs, bodies }: WorldData, replicas: MapSchema<ProjectileState>): void {
  if (lobs.length + bodies.length + replicas.size === 0) return;
  const flying = new Set<string>();
  for (const shot of [...lobs, ...bodies]) {
    const key = String(shot.id);
    flying.add(key);
    if (!replicas.has(key)) replicas.set(key, launchOf(shot));
  }
  if (replicas.size === flying.size) return;
  for (const key of [...replicas.keys()]) if (!flying.has(key)) replicas.delete(key);
}
