import { describe, expect, it } from 'vitest';
import { runawayPack } from '../../packages/server/src/content/testing/runaway-pack.ts';
import { dataFile } from '../../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../../packages/server/src/store/testing/quick-pack.ts';
import { startServer, until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { expectAdvancing, folder, logged } from './helpers.ts';

/** Level 1 is the quick pack's, and level 3 runs away. */
function withRunawayLevel({ files }) {
  const runaway = runawayPack();
  const [level] = runaway[dataFile('level_config')];
  const waves = level.waves.map((wave) => ({ ...wave, enemy_types: { churner: wave.enemy_types.blob } }));
  files[dataFile('level_config')].push({ ...level, name: 'Runaway', waves });
  files[dataFile('enemy_data')].churner = runaway[dataFile('enemy_data')].blob;
  files[dataFile('action_data')] = runaway[dataFile('action_data')];
}

function withEchoes({ files, blob }) {
  const echo = { trigger: 'hurt', targets: 'self', damage: 1, heal: 1 };
  files[dataFile('action_data')] = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`echo${index}`, echo]));
  blob.actions = Object.keys(files[dataFile('action_data')]);
}

describe.concurrent('a pack', () => {
  it('whose actions all answer each other is played like any other', async () => {
    await using server = await startServer({ args: ['--content', writeQuickPack(folder(), withEchoes)] });
    const player = await RejoiningPlayer.create(server);
    await player.start();
    await until(() => player.state.kills > 0, 60_000);
    await expectAdvancing(player);
    expect(await server.stop()).toBe(0);
  });

  it('that needs too much work ends only its own match, which no restart brings back', async () => {
    const options = { data: folder(), args: ['--content', writeQuickPack(folder(), withRunawayLevel)] };
    await using first = await startServer(options);
    const [bystander, victim] = [
      await RejoiningPlayer.create(first),
      await RejoiningPlayer.create(first, { level: 3 }),
    ];
    await bystander.start();
    await victim.client.request('ready');
    await until(() => victim.client.closeCode !== null, 90_000);
    expect(victim.client.received('farewell')).toEqual([{ reason: 'crashed' }]);
    await until(async () => (await wake(first, victim.code)) === 422);
    expect(logged(first, 'more work than one match may take')).toHaveLength(1);
    await expectAdvancing(bystander);
    expect(await first.stop()).toBe(0);

    await using second = await startServer(options);
    expect(await wake(second, victim.code)).toBe(422);
    await bystander.rejoin(second);
    await expectAdvancing(bystander);
    expect(logged(second, 'more work than one match may take')).toEqual([]);
  });
});
