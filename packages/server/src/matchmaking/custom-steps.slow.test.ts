import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { dataFile } from '../content/testing/small-pack.ts';
import { expectPlaying } from '../rooms/testing/play.ts';
import { refusalOf, startMatch, startTestServer, until } from '../rooms/testing/server.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';

/** It pays as a guard is placed, and throws for the one at x = 60. */
const steps = {
  tip: {
    fields: { tip: { type: 'number' } },
    apply({ self, values, rage }) {
      if (self.x === 60) throw new Error('no tips here');
      rage(values.tip);
    },
  },
};

function writeTipPack(dir, tip) {
  return writeQuickPack(dir, ({ files, guard, blob }) => {
    guard.actions = ['tip'];
    // No blow adds Rage.
    blob.speed = 0;
    files[dataFile('rules')].home_hp = 1;
    files[dataFile('action_data')] = { tip: { trigger: 'spawn', do: [{ tip }] } };
  });
}

const place = (client, spot) => client.request('startAction', { action: 'Action.Place', class: 'guard', spot });

async function running(server, options = {}) {
  const client = await server.create(options);
  await startMatch(client);
  return client;
}

async function expectTip(server, client, spot, total) {
  expect(await place(client, spot)).toMatchObject({ ok: true });
  const commander = server.room(client.code).match.world.data.entities.find((entity) => entity.commander);
  expect(commander.attributes.Rage.value).toBe(total);
}

test('a server runs custom steps in a watched pack and a library, and a fault harms one match', async () => {
  const [content, packs] = [writeTipPack(scratchFolder(), 3), scratchFolder()];
  writeTipPack(join(packs, 'rich'), 9);
  await using server = await startTestServer({ content, packs, steps, watch: true, logLevel: 'silent' });
  const rich = await running(server, { pack: 'rich' });
  await expectTip(server, rich, 13, 9);

  const before = server.packs.current.pack.hash;
  writeTipPack(content, 5);
  await until(() => server.packs.current.pack.hash !== before);
  const edited = await running(server);
  await expectTip(server, edited, 13, 5);

  const logged = vi.spyOn(server.log, 'error');
  place(edited, 10).catch(() => {});
  await until(() => edited.closeCode !== null);
  expect(logged.mock.calls[0][0].err.message).toBe('The step "tip" failed: no tips here');
  await expectPlaying(rich);
});

test('a save that needs a missing step is refused and kept, and a result and a replay need none', async () => {
  const data = scratchFolder();
  const [content, plain] = [writeTipPack(scratchFolder(), 3), writeQuickPack(scratchFolder())];
  const first = await startTestServer({ data, content, steps });
  const [going, lost] = [await running(first), await running(first, { level: 2 })];
  await expectTip(first, going, 13, 3);
  await lost.request('callWave');
  await until(() => lost.state.phase === 'lost');
  const [{ token }, { token: lostToken }] = [await going.request('seat'), await lost.request('seat')];
  expect((await first.fetch('readyz')).status).toBe(200);
  await first.stop();

  const without = await startTestServer({ data, content: plain });
  const warned = vi.spyOn(without.log, 'warn');
  // More tries than a save may have crashes. A lease that was kept would make the next one wait.
  for (let tries = 0; tries < 2; tries++)
    expect(await refusalOf(without.join(going.code, { token }))).toBe('missing_step');
  const woken = await without.fetch(`api/matches/${going.code}/wake`, { method: 'POST' });
  expect([woken.status, await woken.json()]).toEqual([
    422,
    { reason: 'missing_step', error: expect.stringContaining('It needs: tip.') },
  ]);
  expect(warned.mock.calls[0][0]).toEqual({ match: going.code, steps: ['tip'] });
  expect(await refusalOf(without.join(lost.code, { token: lostToken }))).toBe('ended');
  for (const path of [`results/${lost.code}`, `replays/${lost.code}`, `packs/${lost.state.pack}`])
    expect([path, (await without.fetch(`api/${path}`)).status]).toEqual([path, 200]);
  await without.stop();

  await using again = await startTestServer({ data, content: plain, steps });
  const back = await again.join(going.code, { token });
  await until(() => back.state.phase === 'running');
  await expectTip(again, back, 12, 6);
});
