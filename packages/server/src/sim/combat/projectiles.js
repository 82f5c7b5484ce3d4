import { required } from '@holdline/shared/content/pack';
import { textWork } from '../actions/upkeep.ts';
import { asInstigator, NOBODY } from '../components.ts';
import { blueprintOf } from '../factory.ts';
import { entryDistance, pointOnRay, rayToward } from '../geometry.ts';
import { gridOf } from '../grid.ts';
import { maxProjectiles } from '../limits.ts';
import { Work } from '../work-budget.ts';
import { strike } from './health.ts';
export function foeKind(pawn) {
    return pawn.kind === 'enemy' ? 'defender' : 'enemy';
}
export function inIdOrder(world, pawns) {
    world.budget.spend(Work.call * pawns.length);
    return pawns.toSorted((a, b) => a.id - b.id);
}
export function muzzleOf(world, shooter) {
    const { muzzleX, muzzleY } = blueprintOf(world, shooter);
    return { x: shooter.x + (shooter.facingRight ? muzzleX : -muzzleX), y: shooter.y + muzzleY };
}
/** Whoever a circle touches as it moves along the ray from `from` to `to`, first met first. */
export function sweep(world, kind, ray, from, to, radius) {
    const touching = radius + world.rules.unitRadius;
    const near = gridOf(world, kind).within(pointOnRay(ray, (from + to) / 2), (to - from) / 2 + touching);
    world.budget.spend(Work.event * near.length);
    return near
        .map((pawn) => ({ pawn, distance: entryDistance(ray, from, to, pawn, touching) }))
        .filter((contact) => contact.distance < Infinity)
        .sort((a, b) => a.distance - b.distance || a.pawn.id - b.pawn.id);
}
/** What one tick in the air costs. */
export function flightWork(shot) {
    return Work.flight + textWork(shot.onHit);
}
/** Fires from the shooter's muzzle at a pawn or a point. At the limit it arrives at once, so no damage is lost. */
export function launch(world, shooter, projectile, atk, at) {
    const id = world.data.nextShotId++;
    const source = asInstigator(shooter);
    const hits = foeKind(shooter);
    const { onHit } = blueprintOf(world, shooter);
    const launchTick = world.data.tick;
    const { x, y } = muzzleOf(world, shooter);
    const { flight } = required(world.pack.projectiles, projectile);
    const hasRoom = world.data.lobs.length + world.data.bodies.length < maxProjectiles(world.data.settings);
    if (flight.kind === 'lobbed') {
        const target = 'id' in at ? at.id : NOBODY;
        const landing = { x: at.x, y: at.y };
        const lob = { id, projectile, source, hits, atk, onHit, launchTick, x, y, target, landing };
        if (!hasRoom)
            return explode(world, lob, world.store.pawn(target), landing);
        world.data.lobs.push(lob);
        return world.events.emit('launch', { shot: lob });
    }
    const shot = { id, projectile, source, hits, atk, onHit, launchTick };
    const body = Object.assign(world.bodyPool.pop() ?? {}, shot, rayToward({ x, y }, at), { victims: [] });
    if (!hasRoom)
        return void moveBody(world, body, flight, 0, flight.range);
    world.data.bodies.push(body);
    world.events.emit('launch', { shot: body });
}
/** Hits whoever it meets between these two distances. Returns whether it flies on. */
export function moveBody(world, body, flight, from, to) {
    for (const { pawn, distance } of sweep(world, body.hits, body, from, to, flight.radius)) {
        world.budget.spend(Work.item * (body.victims.length >> 3));
        if (pawn.removal !== null || body.victims.includes(pawn.id))
            continue;
        body.victims.push(pawn.id);
        world.events.emit('impact', { projectile: body.projectile, source: body.source, ...pointOnRay(body, distance) });
        explode(world, body, pawn, pawn);
        if (body.victims.length > flight.pierce)
            return false;
    }
    return to < flight.range;
}
/** Hits the victim, then the others within the splash radius of `at`. */
export function explode(world, shot, victim, at) {
    const { splash } = required(world.pack.projectiles, shot.projectile);
    world.chain.enter();
    if (victim)
        strike(world, victim, shot.atk, shot.source, shot.onHit);
    if (splash > 0) {
        for (const pawn of inIdOrder(world, gridOf(world, shot.hits).within(at, splash)))
            if (pawn !== victim)
                strike(world, pawn, shot.atk, shot.source, shot.onHit);
    }
    world.chain.leave();
}
