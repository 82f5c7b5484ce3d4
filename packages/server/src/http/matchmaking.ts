import { matchMaker } from '@colyseus/core';
import { json, Router, type Request } from 'express';
import type { z } from 'zod';
import { OLDEST_PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import type { Identity } from '../match/people.ts';
import { sanitizeText } from '../match/text.ts';
import type { Cluster } from '../matchmaking/cluster/cluster.ts';
import type { Directory } from '../matchmaking/directory.ts';
import { Refused } from '../refused.ts';
import type { Gate, Joiner } from '../rooms/gate.ts';
import type { JoinRequest, RoomRecord } from '../rooms/room-types.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { isDirectOperator } from './caller.ts';
import { identityOf } from './identity.ts';
import { passwordCheck } from './password.ts';
import type { HttpSettings } from './settings.ts';
import { findOrRestoreMatch } from './find-match.ts';

/** The version is read first, because a client of another version may send the other options differently. */
const versionSchema = joinOptionsSchema.pick({ protocol: true });

const INSTEAD = `Call create("${ROOM_NAME}") for a new match, or joinById(code). GET api/matches lists the public ones.`;

/** The message for each call that is not served. `join` and `joinOrCreate` would pick a stranger's match. */
const UNSERVED = new Map([
  ['join', `join is not served. ${INSTEAD}`],
  ['joinOrCreate', `joinOrCreate is not served. ${INSTEAD}`],
  ['reconnect', 'reconnect is not served. POST api/matches/CODE/wake, then call joinById(code, {token}).'],
  ['create', `That room name is not served. Call create("${ROOM_NAME}").`],
]);

type Reservation = ReturnType<typeof matchMaker.buildSeatReservation>;

function parse<Schema extends z.ZodType>(schema: Schema, request: Request): z.output<Schema> {
  const { success, data } = schema.safeParse(request.body);
  if (!success) throw new Refused('invalid');
  return data;
}

export interface MatchmakingOptions {
  settings: HttpSettings;
  limiter: AddressLimiter;
  directory: Directory;
  cluster: Cluster | null;
  /** Throws `Refused` for somebody who is banned. */
  admit(identity: Identity): void;
  gate?: Gate;
}

/**
 * The routes that the SDK's `create` and `joinById` call. Colyseus's own would skip the limits, answer every origin,
 * and hand the client's options to the room.
 */
export function matchmakingRoutes({ settings, limiter, directory, cluster, admit, gate }: MatchmakingOptions): Router {
  const requirePassword = passwordCheck(settings.password, limiter);

  async function identify(request: Request): Promise<JoinRequest> {
    if ((parse(versionSchema, request).protocol ?? Infinity) < OLDEST_PROTOCOL_VERSION)
      throw new Refused('old_protocol');
    const { password, device, auth, ...options } = parse(joinOptionsSchema, request);
    await requirePassword(request, password);
    if (!limiter.mayConnect(request)) throw new Refused('rate_limited');
    const identity = identityOf(limiter.limitedAddress(request), device);
    admit(identity);
    return { ...options, identity, ...(gate && { auth }) };
  }

  async function passGate({ name = '', auth }: JoinRequest, role: Joiner['role'], code: string): Promise<void> {
    const answer = await gate?.({ name: sanitizeText(name), role, code, auth });
    if (answer === 'refused') throw new Refused('denied');
    // Clients retry `unavailable` by themselves, and a check that throws on their `auth` would do so every time.
    if (answer === 'failed') throw new Refused('denied', "The server's login check failed, or took too long.");
    if (answer === 'stopping') throw new Refused('unavailable');
  }

  /** The SDK connects to `<public address, or the page's own>/<processId>/<code>`. */
  async function reserve(request: Request, record: RoomRecord, joinRequest: JoinRequest): Promise<Reservation> {
    const reservation = matchMaker.buildSeatReservation(record, await directory.admit(record, joinRequest));
    const node = cluster?.node(record.processId);
    // A load test connects to the node directly, because through the proxy it would lose its exemption from limits.
    if (node?.name && isDirectOperator(request, settings.operatorKey))
      return { ...reservation, publicAddress: `${node.host}:${node.port}` };
    if (node?.name) return { ...reservation, processId: node.name };
    if (!node || node.id === matchMaker.processId) return reservation;
    // If the other node has no name or public address, assume that it is on another port of this machine.
    return { publicAddress: `${request.hostname}:${node.port}`, ...reservation };
  }

  const router = Router().use(json({ limit: settings.maxMessageBytes }));

  router.post(`/create/${ROOM_NAME}`, async (request, response) => {
    const joinRequest = await identify(request);
    const options = parse(createOptionsSchema, request);
    limiter.countCreation(request);
    const record = await directory.create(options, (code) => passGate(joinRequest, joinRequest.role ?? 'player', code));
    try {
      response.json(await reserve(request, record, { ...joinRequest, isCreator: true }));
    } catch (error) {
      // Nobody else knows the code, so nobody could ever join this room.
      await directory.close(record.roomId, 'empty');
      throw error;
    }
  });

  router.post('/joinById/:code', async (request, response) => {
    const joinRequest = await identify(request);
    const record = await findOrRestoreMatch(directory, limiter, request);
    if (gate) {
      // The role is fixed now, so that they get the one that the gate was asked about.
      joinRequest.role ??= await directory.roleOf(record, joinRequest);
      await passGate(joinRequest, joinRequest.role, record.roomId);
    }
    response.json(await reserve(request, record, joinRequest));
  });

  // The set of reasons is fixed by the protocol, so the explanation goes in the message.
  router.use(({ method, path }) => {
    const words = method === 'POST' && UNSERVED.get(path.split('/')[1] ?? '');
    throw new Refused('invalid', words || `That call is not served. ${INSTEAD}`);
  });
  return Router().use('/matchmake', router);
}
