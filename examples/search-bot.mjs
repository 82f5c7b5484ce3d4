// A bot that searches ahead on clones of its match, beside the standard bot on the same level, seed and hero, on Hard.
//   node examples/search-bot.mjs [level] [seed] [hero]
// It keeps a plan for the next 45 s, which the standard bot plays out on clones. When the keep loses HP in that future,
// it tries other styles of play for parts of the plan. A clone has the match's random generator, so the search sees
// the true future, which no player of a live match can.
import { standardBot } from 'holdline/bot';
import { createMatch } from 'holdline/sim';

/** @import { Style } from 'holdline/bot' */
/** @import { Match } from 'holdline/sim' */
/** @typedef {{ moves: ((match: Match) => unknown)[], after: Match, hp: number, next?: Stretch }} Stretch */

const TICKS_PER_TURN = 10;
const TURNS_PER_STRETCH = 30;
/** How many stretches it plans. */
const AHEAD = 3;
/** @type {Style[]} */
const STYLES = [{ upgrades: 'first' }, { upgrades: 'never' }, { movesHero: false }, { powers: false }];

/** Plays a clone of `from`, and notes each move. @type {(from: Match, style?: Style) => Stretch} */
function playAhead(from, style = {}) {
  const [after, bot] = [from.clone(), standardBot(style)];
  /** @type {Stretch['moves']} */
  const moves = [];
  for (let count = 0; count < TURNS_PER_STRETCH && !after.outcome; count++) {
    const turn = after.view(0);
    bot({
      ...turn,
      request(type, payload) {
        moves.push((match) => match.request(0, type, payload));
        return turn.request(type, payload);
      },
    });
    moves.push((match) => match.step(TICKS_PER_TURN));
    after.step(TICKS_PER_TURN);
  }
  return { moves, after, hp: after.view(0).homeHp };
}

/** What the standard bot would do next. It is played only once. @type {(stretch: Stretch) => Stretch} */
const next = (stretch) => (stretch.next ??= playAhead(stretch.after));

/** Fills a plan with the standard bot's play. It begins with the stretch just played. @type {(plan: Stretch[]) => Stretch[]} */
const filled = (plan) => (plan.length > AHEAD ? plan : filled([...plan, next(plan[plan.length - 1])]));

/** The plan that keeps most HP, of those that play one stretch in another style. @param {Stretch[]} plan */
function improved(plan) {
  let best = plan;
  for (let kept = AHEAD; kept > 0; kept--)
    for (const style of STYLES) {
      if (best[AHEAD].hp >= plan[0].hp) return best;
      const other = filled([...plan.slice(0, kept), playAhead(plan[kept - 1].after, style)]);
      if (other[AHEAD].hp > best[AHEAD].hp) best = other;
    }
  return best;
}

const [level = '3', seed = '105', hero = 'duellist'] = process.argv.slice(2);
const match = createMatch({ level: Number(level), seed: Number(seed), heroes: [hero], difficulty: 'hard' });
const start = { moves: [], after: match.clone(), hp: match.view(0).homeHp };

let standard = next(start);
while (!standard.after.outcome) standard = next(standard);
console.log(`Standard bot: ${standard.after.outcome}, keep at ${standard.hp} HP`);

for (let plan = filled([start]); !match.outcome; plan = filled(plan.slice(1))) {
  if (plan[AHEAD].hp < plan[AHEAD - 1].hp) plan = improved(plan);
  for (const move of plan[1].moves) move(match);
}
console.log(`Search bot: ${match.outcome}, keep at ${match.view(0).homeHp} HP`);
