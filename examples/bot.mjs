// A short bot: it places a unit on the free spot nearest the keep, and uses each skill as soon as it has a target.
//   npx holdline simulate --bot examples/bot.mjs --runs 20
import { ActionTag, deployCost, distanceBetween, isReady, listRoutes, pointAlong } from 'holdline/bot';

/** @type {import('holdline/bot').Bot} */
export default async function play({ pack, level, tick, me, units, enemies, freeSpots, request }) {
  const [route] = listRoutes(level);
  const home = pointAlong(route, route.length);
  const [spot] = freeSpots.toSorted((a, b) => distanceBetween(a, home) - distanceBetween(b, home));
  const fighter = Object.values(pack.classes).find((each) => each.type === spot?.kind && !each.healer);
  if (fighter && me.credits >= deployCost(pack.rules, fighter, 1)) {
    const answer = await request('startAction', { action: ActionTag.Place, class: fighter.id, spot: spot.id });
    if (!answer.ok) console.log(`Could not place a ${fighter.id}: ${answer.reason}`);
  }

  for (const unit of units) {
    const hasTarget = enemies.some((enemy) => distanceBetween(enemy, unit) <= unit.reach);
    if (unit.owner === me.seat && hasTarget && isReady(unit, ActionTag.Skill, tick))
      await request('startAction', { action: ActionTag.Skill, unit: unit.id });
  }
}
