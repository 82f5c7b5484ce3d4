import { connect } from 'node:net';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { REASONS } from '@holdline/shared/protocol/answers';
import { JOIN_REFUSALS } from '@holdline/shared/protocol/join-refusals';
import { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import { requestSchemas } from '@holdline/shared/protocol/requests';
import { expectPlaying, startDuo } from '../packages/server/src/rooms/testing/play.ts';
import { joinRaw, postJson } from '../packages/server/src/rooms/testing/raw-socket.ts';
import { startMatch, startServer, until } from './support/server.ts';

const seed = Number(process.env.FUZZ_SEED ?? 5);
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns });

const TYPES = Object.keys(requestSchemas);
const EDGE_CASES = [
  '__proto__',
  'constructor',
  'toString',
  'length',
  '',
  '\ud83d',
  '\0',
  -0,
  -1,
  0.5,
  1e308,
  2 ** 53,
  NaN,
  null,
];
const junk = fc.oneof(
  fc.constantFrom(...EDGE_CASES),
  fc.anything({ maxDepth: 2, maxKeys: 3, withDate: true, withTypedArray: true }),
);
/** Mostly values that make sense, so that requests get past validation and into the rules. */
const mostly = (sensible) => fc.oneof({ arbitrary: sensible, weight: 19 }, { arbitrary: junk, weight: 1 });

let server, pack, bystander, before;

beforeAll(async () => {
  server = await startServer({ args: ['--max-requests-per-second', '100000', '--trust-proxy', '1'] });
  pack = await server.json(`api/packs/${(await server.json('api/info')).pack}`);
});
afterAll(() => server.stop());

// A practice match with no enemies does not change unless the fuzzing of another match affects it.
const bystanderState = () => ({ ...bystander.host.state.toJSON(), tick: 0 });
beforeEach(async () => {
  bystander = await startDuo(server, { mode: 'practice' });
  // The captains' aura reaches them in the first tick, which is the last change.
  const heroes = () => [...bystander.host.state.entities.values()];
  await until(() => heroes().filter(({ actions }) => actions.has('Effect.inspired')).length === 2);
  before = bystanderState();
});
afterEach(async () => {
  await expectPlaying(bystander.host);
  expect(bystanderState()).toEqual(before);
  expect(await server.metric('holdline_rooms_closed_total{reason="crashed"}')).toBe(0);
  // The first two lines give the address, and say which passwords are set. A kick is meant to be logged.
  const lines = server.output().trim().split('\n').slice(2);
  expect(lines.filter((line) => JSON.parse(line).msg !== 'A host kicked somebody')).toEqual([]);
});

function fields() {
  const oneOf = (...values) => fc.constantFrom(...values);
  const actions = ['Skill', 'Upgrade', 'Retreat', 'Attack', 'Move'].map((name) => `Action.${name}`);
  actions.push('Hero.Sprint', 'Hero.Dash');
  const coordinate = fc.oneof(fc.integer({ min: -100, max: 2000 }), oneOf(1e6, -1e6));
  return {
    action: fc.oneof(oneOf('Action.Place'), oneOf(...actions), oneOf(...JSON.stringify(pack).match(/Action\.\w+/g))),
    seq: fc.integer(),
    class: oneOf('warrior', 'archer', 'witch', 'slime', 'wolf', 'constructor'),
    spot: oneOf(...pack.levels[0].spots.map(({ id }) => id)),
    hero: oneOf(...Object.keys(pack.heroes), 'constructor'),
    kind: oneOf('help', 'combo'),
    start: oneOf(...pack.levels[0].starts),
    unit: fc.nat(60),
    topic: oneOf('resume', 'resume', 'pause', 'speed', 'wave'),
    mode: oneOf('campaign', 'endless', 'practice'),
    difficulty: oneOf('easy', 'normal', 'hard'),
    role: oneOf('player', 'spectator'),
    health: fc.oneof(fc.constant(undefined), fc.double({ min: 0, max: 1 })),
    x: coordinate,
    y: coordinate,
    ...Object.fromEntries(['name', 'text', 'token', 'password'].map((key) => [key, fc.string({ unit: 'binary' })])),
    ...Object.fromEntries(['ready', 'yes', 'public', 'seatsOpen', 'bot'].map((key) => [key, fc.boolean()])),
  };
}

function payloadOf(shape) {
  const known = fields();
  const entries = Object.keys(shape).map((key) => [key, mostly(known[key] ?? fc.integer({ min: 1, max: 3 }))]);
  const requiredKeys = Object.keys(shape).filter((key) => !shape[key].safeParse(undefined).success);
  const record = (options) => fc.record(Object.fromEntries(entries), { ...options, noNullPrototype: true });
  return mostly(fc.oneof(record({ requiredKeys }), record({})));
}

test.each(['campaign', 'practice'])('every random request in %s is answered', async (mode) => {
  const ofType = (type) => fc.tuple(fc.nat(2), fc.constant(type), payloadOf(requestSchemas[type].shape));
  // A kick or a leave would soon leave nobody to play, so those come only at the end of each match.
  const lasting = TYPES.filter((type) => !['kick', 'leaveSeat', 'pause'].includes(type));
  const rounds = sample(
    fc.tuple(
      fc.array(fc.oneof(...lasting.map(ofType)), { minLength: 15, maxLength: 15 }),
      fc.array(fc.oneof(ofType('startAction'), fc.oneof(...lasting.map(ofType))), { minLength: 400, maxLength: 400 }),
      fc.array(fc.oneof(...TYPES.map(ofType)), { minLength: 100, maxLength: 100 }),
    ),
    3,
  );
  const outcomes = new Set();
  for (const [inLobby, inBattle, atEnd] of rounds) {
    const host = await server.create({ mode });
    const clients = [host, await server.join(host.code), await server.join(host.code, { role: 'spectator' })];
    const send = async (requests) => {
      for (const [who, type, payload] of requests) {
        const client = clients[who];
        const answer = await client.request(type, payload).catch(async () => {
          expect(await client.farewell()).toBe('kicked');
          clients[who] = await server.join(host.code, { role: 'spectator' });
          return { ok: true };
        });
        expect(answer.ok || REASONS.includes(answer.reason), `${type} ${fc.stringify(payload)}`).toBe(true);
        outcomes.add(answer.reason ?? type);
      }
    };
    await send(inLobby);
    await host.request('configure', { level: 1, mode });
    await host.request('start');
    await send(inBattle);
    await send(atEnd);
  }
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['startAction', 'invalid', 'spectator', 'not_owner', 'wrong_spot']),
  );
});

test('random join options get a place or a reason', async () => {
  const target = await server.create();
  const options = payloadOf({ ...joinOptionsSchema.shape, ...createOptionsSchema.shape }).map(
    (value) => JSON.stringify(value) ?? '',
  );
  const path = fc.oneof(
    fc.constantFrom('create/match', `joinById/${target.code}`, `joinById/${target.code}`),
    fc.webSegment().map((segment) => `joinById/x${segment}`),
  );
  const statuses = new Set();
  for (const [route, body] of sample(fc.tuple(path, fc.oneof(options, options, fc.string())), 400)) {
    const response = await postJson(`${server.url}matchmake/${route}`, body);
    const answer = await response.json();
    if (response.ok) expect(answer.sessionId).toBeTypeOf('string');
    else expect(Object.keys(JOIN_REFUSALS)).toContain(answer.reason);
    statuses.add(response.status);
  }
  expect([...statuses].filter((status) => status !== 426).sort()).toEqual([200, 400, 404]);
});

test('raw frames harm only their sender', async () => {
  const host = await server.create({ mode: 'practice' });
  await startMatch(host);
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.integer({ min: 0xc0, max: 0xdf })), { maxLength: 40, size: 'max' });
  // `leaveSeat` would invalidate the token that the sessions share, and `pause` would stop the host too.
  const named = fc
    .constantFrom(...TYPES.filter((type) => !['leaveSeat', 'pause'].includes(type)), '__proto__', '*')
    .map((type) => [0xa0 + type.length, ...Buffer.from(type)]);
  const frame = fc.oneof(
    bytes,
    // Each of Colyseus's own kinds of frame, then a message, a request, and one nested as deeply as fits.
    fc.tuple(fc.integer({ min: 9, max: 23 }), bytes),
    fc.tuple(fc.constant(13), named, bytes),
    fc.tuple(fc.constant([21, 1]), named, bytes),
    // Colyseus quotes an unknown type in its close frame, where a long one doesn't fit.
    fc.constant([13, 0xd9, 200, ...Array(200).fill(0x78)]),
    fc.tuple(fc.constant([21, 1]), named, fc.constant(Array(4000).fill(0x91))),
  );
  const session = fc.tuple(
    fc.boolean(),
    fc.constantFrom('player', 'spectator'),
    fc.array(frame, { minLength: 12, maxLength: 12 }),
  );
  const { token } = await (await server.join(host.code)).request('seat');
  let closedByServer = 0;
  for (const [confirm, role, frames] of sample(session, 120)) {
    const { socket, closed } = await joinRaw(server.url, host.code, role === 'player' ? { token } : { role }, {
      confirm,
    });
    // Text that isn't UTF-8 ends the connection, so it comes last.
    frames.forEach((parts, index) => socket.send(Uint8Array.from(parts.flat()), { binary: index < frames.length - 1 }));
    socket.close(1000);
    if ((await closed).code !== 1000) closedByServer++;
  }
  expect(closedByServer).toBeGreaterThan(0);
  await expectPlaying(host);
});

test('bytes that are not quite HTTP end only their own connection', async () => {
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\n';
  const head = fc.tuple(
    fc.constantFrom('GET', 'POST', 'CONNECT', 'HEAD'),
    fc.constantFrom(
      '/',
      '//',
      '/media/',
      '/api/packs/',
      '/api/replays/',
      '/matchmake/joinById/',
      `/a/${bystander.host.code}?`,
      'http://[',
    ),
    fc.string({ unit: 'grapheme-ascii' }).map((text) => text.replaceAll(' ', '%')),
    fc.constantFrom(
      '',
      upgrade,
      'Range: bytes=9-1\r\n',
      'Transfer-Encoding: chunked\r\n',
      'X-Forwarded-For: ,,[\r\n',
      'Content-Type: application/json\r\nContent-Encoding: gzip\r\nContent-Length: 2\r\n',
    ),
  );
  for (const [[method, start, rest, headers], body] of sample(fc.tuple(head, fc.uint8Array()), 200)) {
    const socket = connect(server.port, '127.0.0.1').on('error', () => {});
    socket.write(`${method} ${start}${rest} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`);
    await new Promise((done) => socket.end(body).resume().on('close', done));
  }
  expect(await server.json('readyz')).toEqual({ ok: true, problems: [] });
});
