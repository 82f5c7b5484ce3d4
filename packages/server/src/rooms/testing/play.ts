import { startMatch, until, type TestClient } from './clients.ts';

/** A request that places a warrior on the nth melee spot of the client's level. */
export async function placing(server, client: TestClient, nth = 0) {
  const pack = await server.json(`api/packs/${client.state.pack}`);
  const spots = pack.levels[client.state.level - 1].spots.filter((spot) => spot.kind === 'melee');
  return { action: 'Action.Place', class: 'warrior', spot: spots[nth].id };
}

/** Checks that a running match's time moves on, and that it answers. */
export async function expectPlaying(client: TestClient) {
  const { tick } = await client.request('clock');
  await until(async () => (await client.request('clock')).tick >= tick + 2);
  await until(() => client.state.phase === 'running');
}

/** Two players start a match and place a unit, which both then see. */
export async function startDuo(server, options = {}, guestServer = server) {
  const host = await server.create(options);
  const guest = await guestServer.join(host.code);
  await startMatch(host, guest);
  const { unit } = await guest.request('startAction', await placing(server, guest));
  await until(() => host.state.entities.get(String(unit))?.class === 'warrior');
  return { host, guest, unit };
}
