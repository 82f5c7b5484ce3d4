import { creditsAt } from '@holdline/shared/rules/cost';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useQuietConsole } from '../../../../testing/quiet-console.ts';
import { spawnEnemy } from '../sim/prefabs/enemy.ts';
import { Defenders } from '../sim/queries.ts';
import { placing, startDuo } from './testing/play.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

let server;
beforeAll(async () => void (server = await startTestServer({ graceSeconds: 1 })));
afterAll(() => server.stop());

// The SDK logs a join that was refused on its socket.
useQuietConsole((line) => line.startsWith('Room connection was closed'));

const tokenOf = async (client) => (await client.request('seat')).token;
const reasonOf = async (client, type, payload?) => (await client.request(type, payload)).reason ?? 'ok';
const watch = (code) => server.join(code, { role: 'spectator' });

/** Once an answer has come, so has every earlier patch; the match must be paused. */
async function expectAllToEqualTheServer(clients) {
  const room = server.room(clients[0].code);
  await Promise.all(clients.map((client) => client.request('seat')));
  room.runner.flush();
  await Promise.all(clients.map((client) => client.request('seat')));
  const truth = room.match.state.toJSON();
  for (const client of clients) expect(client.state.toJSON()).toEqual(truth);
}

test('ten reloads in a row keep seat, units and credits', async () => {
  const { host, guest, unit } = await startDuo(server);
  const token = await tokenOf(guest);
  for (const client of [host, guest]) await client.request('vote', { topic: 'pause' });
  const credits = creditsAt(guest.state.players.get('1'), guest.state.tick);
  let tab = guest;
  for (let reload = 0; reload < 10; reload++) {
    await tab.drop();
    tab = await server.join(host.code, { token });
    expect(await tab.request('seat')).toMatchObject({ role: 'player', seat: 1, token });
  }
  expect([tab.state.players.size, tab.state.entities.get(String(unit)).owner]).toEqual([2, 1]);
  expect(creditsAt(tab.state.players.get('1'), tab.state.tick)).toBe(credits);
  expect(JSON.stringify(tab.state)).not.toContain(token);
});

test("the newest connection holds the seat, the old one is told, and its close doesn't unseat the new", async () => {
  const { host, guest, unit } = await startDuo(server);
  const duplicate = await server.join(host.code, { token: await tokenOf(guest) });
  expect(await guest.farewell()).toBe('replaced');
  await until(() => server.room(host.code).clients.length === 2);
  expect(await reasonOf(duplicate, 'startAction', { action: 'Action.Retreat', unit })).toBe('ok');
  expect([duplicate.state.players.size, duplicate.state.players.get('1').connected]).toEqual([2, true]);
});

test('twenty racing joins give exactly four players, and spectators still enter', async () => {
  const host = await server.create();
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => refusalOf(server.join(host.code))));
  expect(outcomes.filter((outcome) => outcome === null)).toHaveLength(3);
  expect(outcomes.filter((outcome) => outcome === 'full')).toHaveLength(17);
  const spectator = await watch(host.code);
  expect([spectator.state.players.size, await spectator.request('seat')]).toEqual([4, { ok: true, role: 'spectator' }]);
  expect(await reasonOf(spectator, 'takeSeat')).toBe('no_free_seat');
});

test("the host's successor can do all that the host could", async () => {
  const host = await server.create();
  const heir = await server.join(host.code);
  expect(await reasonOf(heir, 'addBot')).toBe('not_host');
  await host.leave();
  await until(() => heir.state.hostSeat === 1);
  const { seat } = await heir.request('addBot');
  for (const [type, payload] of [['kick', { seat }], ['configure', { level: 2, seatsOpen: false }], ['start']]) {
    expect(await reasonOf(heir, type, payload)).toBe('ok');
  }
  expect(heir.state).toMatchObject({ phase: 'running', level: 2, seatsOpen: false });
});

test("a bot holds a leaver's seat, and plays it, until its owner returns", async () => {
  const { host, guest, unit } = await startDuo(server);
  const token = await tokenOf(guest);
  await guest.drop();
  await until(() => host.state.players.get('1').autopilot);
  const saved = creditsAt(host.state.players.get('1'), host.state.tick);
  const { match } = server.room(host.code);
  const owned = () => [...match.world.entities.query(Defenders)].filter(({ seat }) => seat === 1);
  for (let tick = 0; tick < 2400 && owned().length + owned()[0].character.level === 2; tick++) match.tick();
  expect(owned().length + owned()[0].character.level).toBeGreaterThan(2);

  const back = await server.join(host.code, { token });
  expect(back.state.players.get('1')).toMatchObject({ autopilot: false, connected: true });
  expect(creditsAt(back.state.players.get('1'), back.state.tick)).toBeGreaterThan(saved - 0.5);
  expect(await reasonOf(back, 'startAction', { action: 'Action.Retreat', unit })).toBe('ok');
});

test('only connected players vote, only owners command, and a kick closes the free seats', async () => {
  const { host, guest, unit } = await startDuo(server);
  const [absent, spectator] = [await server.join(host.code), await watch(host.code)];
  const retreat = { action: 'Action.Retreat', unit };
  for (const [type, payload] of [
    ['vote', { topic: 'speed' }],
    ['pause'],
    ['ping', { x: 0, y: 0 }],
    ['startAction', retreat],
  ]) {
    expect(await reasonOf(spectator, type, payload)).toBe('spectator');
  }
  expect(await reasonOf(host, 'startAction', retreat)).toBe('not_owner');

  await absent.request('vote', { topic: 'speed' });
  await absent.drop();
  await until(() => host.state.players.get('2')?.connected === false);
  await host.request('vote', { topic: 'speed' });
  expect(host.state.speed).toBe(1);

  const token = await tokenOf(guest);
  await host.request('kick', { seat: 1 });
  expect(await guest.farewell()).toBe('kicked');
  expect(await refusalOf(server.join(host.code, { token }))).toBe('kicked');
  expect(await refusalOf(server.join(host.code))).toBe('seats_closed');
  await until(() => host.state.speed === 2);
});

test('names and chat arrive as typed, in their own channel; too much of either is refused', async () => {
  const name = '李雷 👩‍👩‍👧 <b>ليلى</b>';
  const text = '<img src=x onerror=alert(1)> привет 🎉 "&amp;"';
  const host = await server.create({ name });
  const [guest, spectator, other] = [await server.join(host.code), await watch(host.code), await watch(host.code)];
  await host.request('chat', { text });
  await spectator.request('chat', { text: 'psst' });
  await Promise.all([guest, other].map((client) => client.request('seat')));
  expect(guest.state.players.get('0').name).toBe(name);
  expect(guest.received('chat')).toMatchObject([{ channel: 'players', name, text }]);
  expect(other.received('chat')).toMatchObject([{ channel: 'spectators', text: 'psst' }]);

  expect(await refusalOf(server.join(host.code, { name: 'x'.repeat(25) }))).toBe('name_too_long');
  expect([
    await reasonOf(guest, 'chat', { text: '🎉'.repeat(280) }),
    await reasonOf(guest, 'chat', { text: 'x'.repeat(281) }),
  ]).toEqual(['ok', 'too_long']);
  expect(await Promise.all(Array.from({ length: 10 }, () => reasonOf(host, 'chat', { text: 'spam' })))).toContain(
    'rate_limited',
  );
});

test('a malformed request is refused, and the match goes on', async () => {
  const { host } = await startDuo(server);
  for (const payload of [
    undefined,
    null,
    7,
    'x',
    [],
    { action: 5 },
    { action: 'Action.Place', class: 'warrior', spot: NaN },
  ]) {
    expect(await host.request('startAction', payload)).toEqual({ ok: false, reason: 'invalid' });
  }
  expect(await reasonOf(host, 'startAction', await placing(server, host, 1))).toBe('ok');
});

test('4 players and 100 spectators who join at random ticks all end equal to the server', async () => {
  const host = await server.create({ mode: 'practice' });
  const players = [host, await server.join(host.code), await server.join(host.code), await server.join(host.code)];
  await startMatch(...players);
  const { match } = server.room(host.code);
  const classes = Object.values(match.pack.classes);
  for (const [index, { id, kind }] of match.world.level.spots.entries()) {
    const fitting = classes.filter(({ type }) => type === kind);
    await players[index % 4].request('startAction', {
      action: 'Action.Place',
      spot: id,
      class: fitting[index % fitting.length].id,
    });
  }
  const enemies = Object.keys(match.pack.enemies);
  const joins = [];
  let random = 1;
  for (let index = 0; index < 100; index++) {
    joins.push(watch(host.code));
    spawnEnemy(match.world, enemies[index % enemies.length], { distance: 300 });
    random = (random * 48271) % 2147483647;
    for (let tick = 0; tick < random % 23; tick++) match.tick();
    // A few are always part-way through joining while the battle moves on.
    await joins[index - 3];
  }
  const spectators = await Promise.all(joins);
  for (const player of players.slice(1)) await player.request('vote', { topic: 'pause' });
  await expectAllToEqualTheServer([...players, ...spectators]);
  expect([host.state.spectators, host.state.kills > 0]).toEqual([100, true]);
});

test('joining the biggest wave that the limits allow works, with no warning', async () => {
  const host = await server.create({ mode: 'practice' });
  await startMatch(host);
  await host.request('vote', { topic: 'pause' });
  const { world } = server.room(host.code).match;
  const { maxEntities } = server.settings;
  // The host's hero is the first entity.
  for (let index = 1; index < maxEntities; index++) spawnEnemy(world, 'dark_witch', { distance: index / 3 });
  const late = await watch(host.code);
  await expectAllToEqualTheServer([host, late]);
  expect(late.state.entities.size).toBe(maxEntities);
});
