import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { dataFile } from '../content/testing/small-pack.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';
import { refusalOf, startTestServer, until } from './testing/server.ts';

/** Each stage is won at once, and costs the keep 1 of its 3 HP, so the third is lost. */
function writeRunPack() {
  return writeQuickPack(scratchFolder(), ({ files, blob, level }) => {
    Object.assign(blob, { speed: 4000 });
    files[dataFile('level_config')] = [
      { ...level, prep_time: 0, waves: [{ enemy_types: { blob: 1 }, spawn_interval: 0 }] },
    ];
    files[dataFile('rules')] = { home_hp: 3 };
    files[dataFile('boon_data')] = Object.fromEntries(
      ['a', 'b', 'c', 'd'].map((id) => [id, { who: 'own_units', atk: 2 }]),
    );
  });
}

async function playStage(client) {
  await client.request('ready');
  await until(() => client.state.phase === 'lost' || client.state.rematch !== '');
}

test('a run keeps its pack and its draft through a restart, and has one record that leads to each replay', async () => {
  const settings = { content: writeRunPack(), data: scratchFolder() };
  let server = await startTestServer(settings);
  const first = await server.create({ mode: 'expedition', daily: true, public: true });
  const { token } = await first.request('seat');
  await playStage(first);
  const { pack, rematch, daily } = first.state;
  expect(daily).toMatch(/^\d{4}-\d\d-\d\d$/);
  await server.stop();

  writeFileSync(join(settings.content, dataFile('boon_data')), '{}');
  await using restarted = (server = await startTestServer(settings));
  expect(await refusalOf(restarted.create({ mode: 'expedition' }))).toBe('invalid');
  expect((await server.json(`api/results/${first.code}`)).expedition).toMatchObject({ isOver: false, next: rematch });
  expect((await server.json('api/records')).recent).toEqual([]);
  expect((await server.fetch(`api/matches/${rematch}/wake`, { method: 'POST' })).status).toBe(200);

  const second = await server.join(rematch, { token });
  expect(second.state).toMatchObject({ phase: 'lobby', stage: 2, homeHp: 2, pack, daily });
  await playStage(second);
  const third = await server.join(second.state.rematch, { token });
  expect(third.state).toMatchObject({ stage: 3, homeHp: 1, pack });
  await playStage(third);

  const result = await server.json(`api/results/${third.code}`);
  const codes = [first, second, third].map(({ code }) => code);
  expect(result).toMatchObject({ outcome: 'lost', leaks: 3, expedition: { isOver: true, daily } });
  expect(result.expedition.stages.map(({ code }) => code)).toEqual(codes);
  expect(await server.json('api/records')).toEqual({ recent: [result], best: [result] });
  for (const code of codes) expect((await server.fetch(`api/replays/${code}`)).status).toBe(200);

  // A new run gets today's pack, which has no boons.
  const next = await server.join((await third.request('rematch')).code, { token });
  expect(next.state).toMatchObject({ mode: 'campaign', stage: 0 });
});
