import { matchMaker } from '@colyseus/core';
import { json, Router } from 'express';
import { OLDEST_PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import { Refused } from '../hosting/refused.ts';
import { isDirectOperator } from './caller.ts';
import { requirePassword } from './password.ts';
/** Read alone, since a client of another version may lay out the rest differently. */
const versionSchema = joinOptionsSchema.pick({ protocol: true });
const INSTEAD = `Call create("${ROOM_NAME}") for a new match, or joinById(code). GET api/matches lists the public ones.`;
/** What to say of each call that is not served. `join` and `joinOrCreate` would pick a stranger's match. */
const UNSERVED = new Map([
    ['join', `join is not served. ${INSTEAD}`],
    ['joinOrCreate', `joinOrCreate is not served. ${INSTEAD}`],
    ['reconnect', 'reconnect is not served. POST api/matches/CODE/wake, then call joinById(code, {token}).'],
    ['create', `That room name is not served. Call create("${ROOM_NAME}").`],
]);
function parse(schema, request) {
    const { success, data } = schema.safeParse(request.body);
    if (!success)
        throw new Refused('invalid');
    return data;
}
/**
 * The routes that the SDK's `create` and `joinById` call. Colyseus's own would skip the limits, answer every origin,
 * and hand the client's options to the room.
 */
export function matchmakingRoutes(parts, directory, cluster) {
    const { settings, gate } = parts;
    async function identify(request) {
        if ((parse(versionSchema, request).protocol ?? Infinity) < OLDEST_PROTOCOL_VERSION)
            throw new Refused('old_protocol');
        const { password, ...entrant } = parse(joinOptionsSchema, request);
        await requirePassword(parts, request, password);
        if (!gate.mayConnect(request))
            throw new Refused('rate_limited');
        return entrant;
    }
    /** The SDK connects to `<public address, or the page's own>/<processId>/<code>`. */
    async function reserve(request, record, entrant) {
        const reservation = matchMaker.buildSeatReservation(record, await directory.admit(record, entrant));
        const node = cluster?.node(record.processId);
        // Its sockets would lose their exemption at the proxy.
        if (node?.name && isDirectOperator(request, settings.operatorKey))
            return { ...reservation, publicAddress: `${node.host}:${node.port}` };
        if (node?.name)
            return { ...reservation, processId: node.name };
        if (!node || node.id === matchMaker.processId)
            return reservation;
        // With nothing to say where the other node is, it is taken to be another port of this machine.
        return { publicAddress: `${request.hostname}:${node.port}`, ...reservation };
    }
    const router = Router().use(json({ limit: settings.maxMessageBytes }));
    router.post(`/create/${ROOM_NAME}`, async (request, response) => {
        const entrant = await identify(request);
        const options = parse(createOptionsSchema, request);
        await gate.countCreation(request);
        const record = await directory.create(options);
        try {
            response.json(await reserve(request, record, entrant));
        }
        catch (error) {
            // Nobody else knows the code.
            await directory.close(record.roomId, 'empty');
            throw error;
        }
    });
    router.post('/joinById/:code', async (request, response) => {
        const entrant = await identify(request);
        const record = await directory.wake(request.params.code, request);
        response.json(await reserve(request, record, entrant));
    });
    // Programs know a closed set of reasons, so only the words say what is wrong.
    return router.use(({ method, path }) => {
        const words = method === 'POST' && UNSERVED.get(path.split('/')[1] ?? '');
        throw new Refused('invalid', words || `That call is not served. ${INSTEAD}`);
    });
}
