// A bot that searches ahead on clones of its match, beside the standard bot on the same level, seed and hero, on Hard.
//   node examples/search-bot.mjs [level] [seed] [hero]
// Its first plan is the standard bot's whole match, played on clones. Wherever the keep loses HP, it tries other styles
// of play just before, and takes one that ends better. A clone has the match's random generator, so the search sees the
// true future, which no player of a live match can.
import { standardBot } from 'holdline/bot';
import { createMatch } from 'holdline/sim';

/** @import { Style } from 'holdline/bot' */
/** @import { Match } from 'holdline/sim' */
/** @typedef {{ moves: ((match: Match) => unknown)[], after: Match, hp: number }} Stretch 15 s of a plan. */

const TICKS_PER_TURN = 10;
const TURNS_PER_STRETCH = 30;
/** How many stretches may lead up to a leak. */
const MOST_BACK = 3;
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

/** @param {Stretch[]} plan */
const endOf = (plan) => plan[plan.length - 1];

/** A win counts by its HP, and a late defeat is better than an early one. @param {Stretch} end */
const score = ({ after, hp }) => (after.outcome === 'won' ? hp : -1 / after.tick);

/** A plan that differs shortly before the stretch `leak` and ends better, or else the same plan. */
function improved(/** @type {Stretch[]} */ plan, /** @type {number} */ leak) {
  for (let changed = leak; changed > Math.max(leak - MOST_BACK, 0); changed--)
    for (const style of STYLES) {
      const other = [...plan.slice(0, changed), playAhead(plan[changed - 1].after, style)];
      // Most tries are cheap, because one is dropped as soon as it has no more HP than the plan.
      const isHopeful = () => other.length <= leak || endOf(other).hp > (plan[other.length - 1] ?? endOf(plan)).hp;
      while (!endOf(other).after.outcome && isHopeful()) other.push(playAhead(endOf(other).after));
      if (endOf(other).after.outcome && score(endOf(other)) > score(endOf(plan))) return other;
    }
  return plan;
}

/** @type {(name: string, match: Match) => void} */
const report = (name, match) => console.log(`${name}: ${match.outcome}, keep at ${match.view(0).homeHp} HP`);

const [level = '3', seed = '105', hero = 'duellist'] = process.argv.slice(2);
const match = createMatch({ level: Number(level), seed: Number(seed), heroes: [hero], difficulty: 'hard' });

let plan = [playAhead(match)];
while (!endOf(plan).after.outcome) plan.push(playAhead(endOf(plan).after));
report('Standard bot', endOf(plan).after);

for (let at = 1; at < plan.length; at++) if (plan[at].hp < plan[at - 1].hp) plan = improved(plan, at);
for (const { moves } of plan) for (const move of moves) move(match);
report('Search bot', match);
