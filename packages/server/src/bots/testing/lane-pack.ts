import { loadPack } from '../../content/load-pack.ts';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { dataFile, point, smallPack } from '../../content/testing/small-pack.ts';
import { playLevel } from '../simulate/play-level.ts';
import { standardBot } from '../strategy/standard-bot.ts';
import { withAnswerListener } from './test-bots.ts';

/**
 * The files of a pack with one straight road, three melee spots on it and six ranged spots beside it. Its classes are
 * `guard`, `bowman` and `classes`, which start from a bowman. Four waves of eight `blob`s come. `data` has more files,
 * and `objects` more of the map.
 */
export function laneFiles({
  classes = {},
  enemies = {},
  blob: foe = {},
  level: fields = {},
  rules = {},
  data = {},
  objects: more = [],
}: any) {
  const { files, guard, blob, level, objects } = smallPack();
  objects.splice(
    0,
    Infinity,
    point(1, 0, 128, { start: true, next: 2 }),
    point(2, 900, 128, { next: 0 }),
    ...[400, 520, 640].map((x, index) => point(10 + index, x, 128, { place: 'melee' })),
    ...[380, 420, 460, 500, 540, 580].map((x, index) => point(20 + index, x, 88, { place: 'range' })),
    ...more,
  );
  const bowman = { ...guard, type: 'ranged', block: 0, range: 150, atk: 70, atk_interval: 1 };
  const added = Object.entries(classes).map(([id, keys]: any) => [id, { ...bowman, ...keys }]);
  Object.assign(blob, foe);
  const waves = Array(4).fill({ enemy_types: { blob: 8 }, spawn_interval: 1, next_wave_interval: 15 });
  Object.assign(level, { prep_time: 10, waves }, fields);
  return {
    ...files,
    [dataFile('player_data')]: { guard, bowman, ...Object.fromEntries(added) },
    [dataFile('enemy_data')]: { blob, ...enemies },
    [dataFile('rules')]: { starting_credits: 40, max_level: 3, ...rules },
    ...Object.fromEntries(Object.entries(data).map(([name, entries]) => [dataFile(name), entries])),
  };
}

export function lanePack(parts) {
  return loadPack(writePack(laneFiles(parts))).pack;
}

/** Plays the level alone. `done` has the payload of each request that was accepted. */
export async function playLane(pack, style = {}, watch?) {
  const [done, refused] = [[], []];
  const bot = withAnswerListener(standardBot(style), ({ payload, answer }) =>
    (answer.ok ? done : refused).push(payload),
  );
  const { data } = await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, bots: [bot] }, watch);
  const placed = done.filter(({ action }) => action === 'Action.Place').map((payload) => payload.class);
  return { outcome: data.outcome, done, refused, placed };
}
