import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { FIXTURES, folder, holdline, logged, problemsOf, serve } from './helpers.ts';

const OTHER_DATABASE = join(FIXTURES, 'data-v1/holdline.db');
const databaseIn = (data) => join(data, 'holdline.db');

/** Each fault, with the text that the log must contain. */
const FAULTS = {
  'the folder is removed': [(data) => rmSync(data, { recursive: true, maxRetries: 5 }), 'removed or replaced'],
  'the database is removed': [(data) => rmSync(databaseIn(data)), 'removed or replaced'],
  'another database is moved into its place': [
    (data) => (copyFileSync(OTHER_DATABASE, join(data, 'new')), renameSync(join(data, 'new'), databaseIn(data))),
    'removed or replaced',
  ],
  'another database is copied over it': [(data) => copyFileSync(OTHER_DATABASE, databaseIn(data)), 'holdline.db was'],
  'the database is cut to nothing': [(data) => truncateSync(databaseIn(data)), 'cut short'],
};

describe.concurrent('the data folder', () => {
  it.each(Object.keys(FAULTS))('keeps a live match through a kill, and says so, after %s', async (name) => {
    const [damage, words] = FAULTS[name];
    const data = folder();
    await using server = await serve(data);
    const player = await RejoiningPlayer.create(server);
    damage(data);
    await until(() => logged(server, words).length > 0);
    // A new code is answered after the saves that were due before it.
    const later = await RejoiningPlayer.create(server);
    await until(async () => (await server.fetch('readyz')).status === 200);
    await server.stop('SIGKILL');

    await using successor = await serve(data);
    expect([await wake(successor, player.code), await wake(successor, later.code)]).toEqual([200, 200]);
    expect(logged(successor, 'holdline.db')).toEqual([]);
  });

  it('that cannot be made again fails the readiness check, until it can', async () => {
    const data = folder();
    await using server = await serve(data);
    const player = await RejoiningPlayer.create(server);
    server.child.kill('SIGSTOP');
    rmSync(data, { recursive: true });
    writeFileSync(data, 'in the way');
    server.child.kill('SIGCONT');
    await until(async () => (await server.fetch('readyz')).status === 503);
    expect(await problemsOf(server)).toContain('could not be rebuilt');
    expect(logged(server, 'could not be rebuilt').length).toBeGreaterThan(0);

    rmSync(data);
    await until(async () => (await server.fetch('readyz')).status === 200);
    await server.stop('SIGKILL');
    await using successor = await serve(data);
    expect(await wake(successor, player.code)).toBe(200);
  });

  it('is refused to a second server, but not to backup, restore, or the successor of one that was killed', async () => {
    const [data, file] = [folder(), join(folder(), 'backup.db')];
    await using server = await serve(data);
    const player = await RejoiningPlayer.create(server);
    const second = await holdline('serve', '--port', '0', '--data', data);
    expect([second.code, second.stderr]).toEqual([1, expect.stringContaining(`Holdline server is using ${data}.`)]);

    expect((await holdline('backup', file, '--data', data)).stdout).toContain(file);
    expect((await holdline('restore', OTHER_DATABASE, '--data', data)).stdout).toBe('Restored 4 matches.\n');
    const { ended } = JSON.parse(readFileSync(join(OTHER_DATABASE, '../facts.json'), 'utf8'));
    expect((await server.fetch(`api/results/${ended.code}`)).status).toBe(200);
    expect([await problemsOf(server), logged(server, 'holdline.db')]).toEqual(['', []]);

    await server.stop('SIGKILL');
    await using successor = await serve(data);
    expect([await wake(successor, player.code), await problemsOf(successor)]).toEqual([200, '']);
  });

  it('whose database was cut to nothing between two runs is told of at the start', async () => {
    const data = folder();
    await using server = await serve(data);
    await server.stop();
    expect(logged(server, 'holdline.db')).toEqual([]);
    truncateSync(databaseIn(data));
    await using successor = await serve(data);
    expect(logged(successor, 'was cut short')).toMatchObject([{ msg: expect.stringContaining('restore a backup') }]);
    expect(await problemsOf(successor)).toBe('');
  });
});
