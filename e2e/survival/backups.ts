import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { connected } from '../../packages/server/src/store/backends/sqlite/connection.ts';
import { PAGE, zeroPage } from '../../packages/server/src/store/testing/real-database.ts';
import { HOLDLINE, ROOT, startServer, until } from '../support/server.ts';
import { wake } from '../support/rejoining-player.ts';
import {
  copyOf,
  folder,
  holdline,
  logged,
  OTHER_PACK,
  problemsOf,
  serveFixture,
  run,
  unprivileged,
} from './helpers.ts';

/** The released fixture, with a zeroed page: the first of this table that holds rows. */
function damagedIn(table) {
  const facts = copyOf('data-v1');
  const path = join(facts.data, 'holdline.db');
  const query = "SELECT pageno FROM dbstat('store') WHERE name = ? AND pagetype = 'leaf' ORDER BY path";
  const [[page]] = connected(path, 'read', (db) => db.rows(query, table));
  zeroPage(path, page);
  return facts;
}

describe.concurrent('a zeroed page', () => {
  it('of matches costs only those, which a backup names and the server refuses', async () => {
    const { data, lobby, playing, crashed, ended } = damagedIn('matches');
    const file = join(folder(), 'backup.db');
    const { stderr } = await holdline('backup', file, '--data', data);
    const lost = /Damaged in the store, and left out: (.*)\./.exec(stderr)[1].split(', ');
    // Rows lie in the order in which they were first saved.
    expect([lost.includes(lobby.code), lost.includes(ended.code)]).toEqual([true, false]);
    expect((await holdline('restore', file, '--data', folder())).stdout).toContain(`Restored ${4 - lost.length} match`);

    await using server = await serveFixture(data);
    for (const { code } of [lobby, playing, crashed])
      expect(await wake(server, code)).toBe(lost.includes(code) ? 422 : 200);
    expect([await wake(server, ended.code), await problemsOf(server)]).toEqual([410, '']);
    const [{ kept }] = logged(server, 'holdline.db is damaged');
    expect(statSync(kept).size).toBeGreaterThan(PAGE);
  });

  it('of files makes the matches of its pack answer 422, until a backup is restored', async () => {
    const { data, playing, ended } = damagedIn('files');
    await using server = await serveFixture(data);
    expect([await wake(server, playing.code), await problemsOf(server)]).toEqual([422, '']);
    expect((await server.fetch(`api/results/${ended.code}`)).status).toBe(200);
    await holdline('restore', join(copyOf('data-v1').data, 'holdline.db'), '--data', data);
    expect(await wake(server, playing.code)).toBe(200);
  });
});

it.concurrent('a restore that is interrupted leaves no copy of the backup', async () => {
  const tmp = folder();
  const args = [HOLDLINE, 'restore', '--stdin', '--data', folder()];
  const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: tmp } });
  const closed = once(child, 'close');
  await until(() => readdirSync(tmp).length > 0).finally(() => child.kill('SIGINT'));
  expect([await closed, readdirSync(tmp)]).toEqual([[130, null], []]);
});

describe.concurrent.skipIf(unprivileged[0] === null)('as in the container', () => {
  /** Runs a line in the host's shell. The container is a process that may write only its data and its `/tmp`. */
  function container(data) {
    const [app, tmp] = [folder(), folder()];
    chmodSync(app, 0o500);
    const command = [
      ...unprivileged,
      'env',
      '-C',
      app,
      `TMPDIR=${tmp}`,
      `HOLDLINE_DATA=${data}`,
      process.execPath,
      HOLDLINE,
    ];
    const shell = (line, cwd = folder()) =>
      run('sh', ['-c', line.replace(/(docker compose exec -T holdline )?holdline/, '"$@"'), 'sh', ...command], {
        cwd,
      }).catch((failure) => failure);
    return { shell, tmp };
  }

  it("the manual's recipe backs up a running server and restores into another, and leaves no copy", async () => {
    const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
    const [backUp, restore] = manual.match(/^.*docker compose exec .* --std(out|in) .*$/gm);
    const { data, playing } = copyOf('data-v1');
    const host = folder();
    await using source = await serveFixture(data);
    await using target = await startServer({ args: OTHER_PACK });
    const [from, to] = [container(source.data), container(target.data)];
    expect((await from.shell(backUp, host)).stderr).toContain('Backed up');
    expect(statSync(join(host, 'friday.db')).mode & 0o777).toBe(0o600);
    expect((await to.shell(restore, host)).stdout).toBe('Restored 4 matches.\n');
    expect([await wake(target, playing.code), readdirSync(from.tmp), readdirSync(to.tmp)]).toEqual([200, [], []]);

    // All of the rows come after the first few pages.
    truncateSync(join(host, 'friday.db'), 5 * PAGE);
    expect(await container(folder()).shell(restore, host)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('damaged'),
    });
  });

  it('a backup goes beside the data, and one that may not be read is not called damaged', async () => {
    const { data } = copyOf('data-v1');
    const { shell } = container(data);
    await shell('holdline backup');
    const file = join(data, 'backups', readdirSync(join(data, 'backups'))[0]);
    expect((await shell(`holdline restore '${file}'`)).stdout).toContain('Left 4 matches');
    chmodSync(file, 0);
    const { code, stderr } = await shell(`holdline restore '${file}'`);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^The restore failed: EACCES.* or use --stdin\.\n$/)]);
  });
});
