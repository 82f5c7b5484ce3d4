import { Protocol } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import { MatchState } from '@holdline/shared/state/match-state';
import { ChangeLog } from '../match/delta/change-log.ts';
import { Audience } from './wire.ts';
/**
 * Every room encodes here and sends a copy. Colyseus's own serializer sends a view of a buffer that it then reuses,
 * which corrupts whatever is still queued for a slow socket. Pages that are never written cost no memory.
 */
const scratch = Buffer.alloc(32 * 1024 * 1024);
const reflection = Reflection.encode(new Encoder(new MatchState())).slice();
/** A protocol byte, and what `write` adds. */
function messageOf(protocol, write) {
    const output = { bytes: scratch, offset: 1 };
    scratch[0] = protocol;
    write(output);
    if (output.offset > scratch.length)
        throw new Error(`The state is over ${scratch.length} bytes`);
    return scratch.subarray(0, output.offset);
}
/** Encodes a room's state once for all its clients, and for whoever records it. */
export class StateStream {
    onPatch;
    id = 'schema';
    audience = new Audience();
    log;
    /** The patch is a view of the shared buffer, and lasts only until the next is encoded. */
    constructor(onPatch) {
        this.onPatch = onPatch;
    }
    reset(state) {
        this.log = new ChangeLog(state);
    }
    /** The state's shape, for `Reflection.decode`. */
    handshake() {
        return reflection;
    }
    /** A protocol byte, then the whole state. Later patches fit it only if none is pending, so flush the room first. */
    getFullState() {
        return Buffer.from(messageOf(Protocol.ROOM_STATE, (output) => this.log.writeFullState(output)));
    }
    applyPatches() {
        return this.sendPatch('held');
    }
    sendPatch(delivery) {
        if (!this.log.hasChanges)
            return false;
        const message = messageOf(Protocol.ROOM_STATE_PATCH, (output) => this.log.writePatch(output));
        this.audience.broadcast(message, delivery);
        this.onPatch(message.subarray(1));
        return true;
    }
}
