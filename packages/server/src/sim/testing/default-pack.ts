import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { arena, enemy, play, unit } from './arena.ts';

// The default pack's figures on the arena's lane. Its numbers get tuned, so tests read them from it.

const loaded = loadPack(DEFAULT_PACK_DIR).pack;
const plain = arena();
/** Has no armour, and neither walks, fights nor dies. */
const post = { ...plain.enemies.post, hp: 1e6, atk: 0 };
const posts = {
  post,
  armoured: { ...post, def: 20 },
  flyer: { ...post, tags: ['State.Flying'] },
  hidden: { ...post, tags: ['State.Hidden'] },
  king: { ...post, tags: ['Boss'] },
};
/** Has no armour, and neither blocks, fights nor dies. */
const statue = { ...plain.classes.wall, hp: 1e6, atk: 0, block: 0, skill: null, range: 0 };
const named = (table) => Object.fromEntries(Object.entries<any>(table).map(([id, entry]) => [id, { ...entry, id }]));

export const pack = {
  ...loaded,
  levels: plain.levels,
  enemies: { ...loaded.enemies, ...named(posts) },
  classes: { ...loaded.classes, ...named({ statue, wall: { ...statue, block: 10 } }) },
};

export const fight = (seconds, steps, more = {}) => play(seconds, steps, { pack, ...more });

/** Posts named e0, e1 and so on, at these distances. */
export const row = (distances, type = 'post') => distances.map((x, index) => enemy(`e${index}`, type, x));
/** A unit named u, on the road if it is melee and beside it if not. */
export const posted = (type, x = 500, more = {}) =>
  unit('u', type, x, { y: pack.classes[type].type === 'melee' ? 200 : 140, ...more });

export const amounts = (run, where, event = 'damage') => run.rows(event, 'amount', where).flat();
export const victims = (run, source = 'u', event = 'damage') =>
  [...new Set(run.rows(event, 'target', { source }).flat())].sort();
/** Who was given a status. */
export const carriers = (run, status) =>
  [...new Set(run.rows('start', 'source', { action: `Effect.${status}` }).flat())].sort();

/** The first verb of this kind in a skill's or an action's steps. */
export const verbOf = ({ steps }, kind) => steps.flatMap(({ verbs }) => verbs).find((verb) => verb.kind === kind);
export const near = (value) => Number(value.toFixed(6));
