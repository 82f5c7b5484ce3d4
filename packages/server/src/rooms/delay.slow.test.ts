import { expect, test } from 'vitest';
import { REQUESTS } from '@holdline/shared/protocol/requests';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { openReplay } from '../store/testing/offline-room.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

const PAYLOADS = [
  {},
  { seat: 0 },
  { seat: 3 },
  { action: 'Action.Place', class: 'guard', spot: 10 },
  { name: 'Zelda' },
];

/** All that somebody can learn with the code alone, but for the ids that the server draws for them. */
async function probe(server, code) {
  const found = {};
  const routes = [
    'matches',
    'records',
    `results/${code}`,
    `results/${code}?token=x`,
    `replays/${code}`,
    `replays/${code}?token=x`,
  ];
  const posts = [[`matches/${code}/wake`], [`matches/${code}/leave?token=x`], ['results', [{ code, token: 'x' }]]];
  const read = async (response) => [response.status, await response.text()];
  for (const route of routes) found[route] = await read(await server.fetch(`api/${route}`));
  const headers = { 'content-type': 'application/json' };
  for (const [route, body] of posts)
    found[`POST ${route}`] = await read(
      await server.fetch(`api/${route}`, { method: 'POST', headers, body: JSON.stringify(body) }),
    );
  for (const options of [{ role: 'player' }, { invite: 'x' }, { token: 'x' }])
    found[JSON.stringify(options)] = await refusalOf(server.join(code, options));

  const spectator = await server.join(code, { name: 'Zelda' });
  for (const type of Object.keys(REQUESTS))
    for (const payload of PAYLOADS)
      found[`${type} ${JSON.stringify(payload)}`] = await spectator.request(type, payload);
  Object.assign(found, { state: spectator.state.toJSON(), messages: spectator.messages });
  await spectator.leave();
  await until(() => server.room(code).match.summary.spectators <= 1);
  return JSON.parse(JSON.stringify(found).replaceAll(spectator.room.sessionId, 'me'));
}

test('with the code alone, a lobby, a battle and an ended match look the same, also after a restart', async () => {
  const settings = { content: writeQuickPack(scratchFolder()), data: scratchFolder(), maxRequestsPerSecond: 1000 };
  let server = await startTestServer(settings);
  try {
    const host = await server.create({ name: 'Zelda', delay: 600, public: true });
    const { code } = host;
    const { invite, token } = await host.request('seat');
    const watchAllAlong = () => server.join(code, { name: 'Early' });
    let early = await watchAllAlong();
    const asAtFirst = (found) => JSON.parse(JSON.stringify(found).replaceAll(early.room.sessionId, 'early'));
    const first = asAtFirst(await probe(server, code));
    expect(first).toMatchObject({ 'seat {}': { role: 'spectator' }, 'takeSeat {}': { reason: 'needs_invite' } });
    expect([first.state.players, first.matches]).toEqual([{}, [200, '[]']]);
    expect(JSON.stringify(first)).not.toContain(invite);

    const guests = await Promise.all([1, 2, 3].map(() => server.join(code, { invite })));
    await startMatch(host, ...guests);
    await host.request('startAction', PAYLOADS[3]);
    await host.request('ping', { x: 1, y: 1 });
    await host.request('chat', { text: 'left flank' });
    expect(await host.request('giveCredits', { to: 1, credits: 1 })).toEqual({ ok: true });
    await until(() => host.state.wave === 1);
    expect(asAtFirst(await probe(server, code))).toEqual(first);

    for (const player of [host, ...guests]) await player.request('vote', { topic: 'wave', wave: 2 });
    await until(() => host.state.phase === 'lost');
    const { code: rematch } = await host.request('rematch');
    expect(asAtFirst(await probe(server, code))).toEqual(first);
    expect([early.state.toJSON(), early.messages]).toEqual([first.state, []]);
    expect((await server.join(rematch)).state).toMatchObject({ guarded: true, delay: 600 });

    await server.stop();
    server = await startTestServer(settings);
    early = await watchAllAlong();
    expect(asAtFirst(await probe(server, code))).toEqual(first);
    // The party itself doesn't wait.
    expect(await server.json(`api/results/${code}?token=${token}`)).toMatchObject({
      outcome: 'lost',
      delay: 600,
      rematch,
    });
    const file = await (await server.fetch(`api/replays/${code}?token=${token}`)).arrayBuffer();
    const { frameAt, lastTick } = openReplay(new Uint8Array(file));
    expect(frameAt(lastTick).phase).toBe('lost');
    expect(JSON.stringify(frameAt(lastTick))).not.toContain(invite);
  } finally {
    await server.stop();
  }
});

test('spectators get to the end after the players have gone, and then so do the routes', async () => {
  await using server = await startTestServer({ content: writeQuickPack(scratchFolder()), idleSeconds: 1 });
  const host = await server.create({ delay: 3, level: 2, public: true });
  const { code } = host;
  const early = await server.join(code);
  await startMatch(host);
  await until(async () => (await server.json('api/matches')).length > 0);
  const late = await server.join(code);
  await until(() => host.state.phase === 'lost');
  const { kills, leaks, tick } = host.state;
  await host.leave();

  await until(() => [early, late].every(({ state }) => state.phase === 'lost'));
  for (const { state } of [early, late]) expect(state).toMatchObject({ kills, leaks, tick });
  await until(async () => (await server.json('api/records')).recent.length === 1);
  expect(await server.json(`api/results/${code}?history`)).toMatchObject({
    ticks: tick,
    history: { ticks: [0, tick] },
  });
  const file = await (await server.fetch(`api/replays/${code}`)).arrayBuffer();
  expect(openReplay(new Uint8Array(file)).lastTick).toBe(tick);
});
