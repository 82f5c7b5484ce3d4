import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { briefPack } from './support/brief-pack.ts';
import { holdline, scratchFile } from './support/command.ts';
import { freePort, startServer, until } from './support/server.ts';

test('bots play one match after another, through drops, with no error and unlisted', async () => {
  const pack = briefPack();
  await using server = await startServer({ args: ['--content', pack.dir] });
  pack.remove();
  const page = scratchFile('report.html');
  const load = ['--rooms', 3, '--players', 2, '--spectators', 1, '--workers', 2, '--churn', 3, '--duration', 12];
  const running = holdline('loadtest', '--url', server.url, ...load, '--json', '--html', page);
  await until(async () => (await server.metric('holdline_clients')) >= 6);
  expect(await server.json('api/matches')).toEqual([]);

  const { code, stdout } = await running;
  const report = JSON.parse(stdout);
  expect(report.errorsByMessage).toEqual({});
  expect(report).toMatchObject({ ok: true, rooms: 3, errors: 0 });
  expect(code).toBe(0);
  for (const name of ['accepted', 'rejoins', 'matchesEnded']) expect(report[name], name).toBeGreaterThan(0);
  expect(report.matchesStarted).toBeGreaterThan(3);
  expect(report.latencyMs.p99).toBeGreaterThanOrEqual(report.latencyMs.p50);
  expect(report.latencyMs.count).toBeLessThanOrEqual(await server.metric('holdline_requests_total'));
  expect(report.bytesPerClientPerSecond).toBeGreaterThan(0);
  expect((await server.json('api/records')).best).toEqual([]);
  await until(async () => (await server.metric('holdline_clients')) === 0);

  const html = readFileSync(page, 'utf8');
  expect(html.match(/<svg/g)).toHaveLength(6);
  expect(html).not.toMatch(/<script|<link|src=/);
});

test("refusals of one's own bot are counted by reason, and a broken bound fails the test", async () => {
  await using server = await startServer();
  const source = 'export default ({ request }) => request("startAction", { action: "Action.Skill", unit: 999 })';
  const load = ['--rooms', 1, '--players', 2, '--duration', 60, '--bot', scratchFile('bot.mjs', source)];
  const running = holdline('loadtest', '--url', server.url, ...load, '--max-latency', 0, '--json');
  // A bot asks again only once it has been answered.
  await until(async () => (await server.metric('holdline_refusals_total{kind="request",reason="not_owner"}')) > 2);
  const { code, stdout } = await running.interrupt();
  const report = JSON.parse(stdout);
  expect(report.errorsByMessage).toEqual({});
  expect(report).toMatchObject({ clients: 2, errors: 0, failures: [expect.stringContaining('p99')] });
  expect(report.refusalsByReason).toEqual({ not_owner: report.refused });
  expect(code).toBe(1);
});

test('the search for capacity stops at what the server allows, and says so', async () => {
  await using server = await startServer({ args: ['--max-rooms', '2'] });
  const search = ['--find-capacity', '--rooms', 2, '--step', 1, '--players', 1, '--duration', 2];
  const { code, stdout } = await holdline('loadtest', '--url', server.url, ...search, '--max-latency', 600_000);
  expect(stdout).toContain("Capacity: 2 rooms. The server's --max-rooms was reached first.");
  expect(code).toBe(0);
});

test('it explains a server that is not there', async () => {
  const { code, stderr } = await holdline('loadtest', '--url', `127.0.0.1:${await freePort()}`);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^Cannot reach .*ECONNREFUSED.*\n$/) });
});

test('it stops by itself, and fails, when the server dies', async () => {
  await using server = await startServer();
  const running = holdline('loadtest', '--url', server.url, '--rooms', 1, '--players', 1, '--duration', 600);
  await until(async () => (await server.metric('holdline_requests_total')) >= 3);
  await server.stop('SIGKILL');
  const { code, stdout } = await running;
  expect(stdout).toContain('could not be reached for part of the test');
  expect(code).toBe(1);
});
