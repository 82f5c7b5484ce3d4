import { packText, parseSummary, seal, unlessDamaged, unpackText } from './encoding.ts';
import { ownResultIn, resultIn } from './ended-match.ts';
import { PackChecks } from './pack-checks.ts';
import { loadStoredPack, packFile, putPack, readMedia, readPack } from './packs.ts';
import { entryFile, readRecords } from './records.ts';
import { replayFile, WHOLE_FILE } from './replay-file.ts';
import { prune } from './retention.ts';
import { upgradedPack } from './stored-pack.ts';
const MAX_CRASHES = 2;
/** A write that changes only the summary, and leaves the match free to be taken. */
export function summaryWrite({ code, fence }, summary) {
    const final = summary.status === 'ended';
    const nothingElse = { body: null, journal: null, chunks: [], replace: false, needs: null, files: [] };
    return { code, fence, summary: JSON.stringify(summary), final, release: true, ...nothingElse };
}
function encodeContents(contents) {
    if ('journalJson' in contents)
        return { body: null, journal: packText(contents.journalJson) };
    const snapshot = packText(contents.snapshotJson);
    if (contents.status === 'ended')
        return { body: packText(JSON.stringify(contents.result)), journal: snapshot };
    return { body: snapshot, journal: new Uint8Array() };
}
function setsRecords({ mode, players }) {
    return mode !== 'practice' && players.some((player) => !player.bot);
}
function toWrite(save) {
    const { contents, pack, botsOnly, crashes, nextChunk, replayBytes, release } = save;
    const counts = contents.status === 'ended' && !botsOnly && setsRecords(contents.result);
    const summary = { status: contents.status, pack, botsOnly, savedAt: Date.now(), crashes, nextChunk, replayBytes };
    return {
        ...summaryWrite(save, summary),
        ...encodeContents(contents),
        chunks: save.chunks.map(([number, bytes]) => [number, seal(bytes)]),
        needs: packFile(pack),
        files: counts ? [entryFile({ result: contents.result, public: contents.public })] : [],
        release,
    };
}
/** The store itself. It compresses and, on SQLite, blocks, so a server runs it in a thread of its own. */
export class BackendStore {
    unopened;
    opening = null;
    /** Replays are put together one at a time, so that only one is ever in memory. */
    replayWork = Promise.resolve();
    packChecks = new PackChecks();
    constructor(unopened) {
        this.unopened = unopened;
        this.onRepair(() => this.packChecks.forget());
    }
    async open() {
        await this.backend();
    }
    async close() {
        await this.replayWork;
        await this.unopened.close();
    }
    async check() {
        if (this.unopened.check)
            await (await this.backend()).check?.();
    }
    onRepair(listener) {
        this.unopened.onRepair?.(listener);
    }
    async knows(code) {
        return (await (await this.backend()).has([code])).includes(true);
    }
    async take(code, token) {
        const backend = await this.backend();
        // The first look spares a lease on what can't be played. Only the second is safe from a holder's last write.
        const glimpse = await this.look(code, token);
        if ('outcome' in glimpse)
            return glimpse;
        const fence = await backend.acquire(code);
        if (fence === null)
            return { outcome: 'held' };
        const lease = { code, fence };
        const found = await this.look(code, token);
        if (!('outcome' in found))
            return { outcome: 'taken', lease, ...found };
        await backend.release(lease);
        return found;
    }
    async renew(leases) {
        return (await this.backend()).renew(leases);
    }
    async release(lease) {
        await (await this.backend()).release(lease);
    }
    reportCrash(lease) {
        return this.countCrash(lease, MAX_CRASHES);
    }
    setAside(lease) {
        return this.countCrash(lease, 1);
    }
    async discard(lease) {
        await (await this.backend()).remove([lease]);
    }
    async save(saves) {
        const backend = await this.backend();
        const damaged = await this.packChecks.damagedAmong(backend, new Set(saves.map(({ pack }) => pack)));
        const written = await backend.write(saves.filter(({ pack }) => !damaged.has(pack)).map(toWrite));
        const statuses = saves.map(({ pack }) => (damaged.has(pack) ? null : written.shift()) ?? 'needs_file');
        for (const [index, { code, fence, contents, chunks }] of saves.entries()) {
            // If this fails the chunks stay as they are, and still make the same replay.
            if (contents.status === 'ended' && chunks.length > 0 && statuses[index] === 'saved')
                void this.inTurn(() => this.compact({ code, fence }));
        }
        return statuses;
    }
    async putPack(loaded) {
        await putPack(await this.backend(), loaded);
        this.packChecks.trust(loaded.pack.hash);
    }
    async loadPack(hash) {
        return loadStoredPack(await this.backend(), hash);
    }
    async pack(hash) {
        const stored = await readPack(await this.backend(), hash);
        return stored && upgradedPack(stored);
    }
    async media(id) {
        return readMedia(await this.backend(), id);
    }
    async result(code) {
        const match = await this.readEnded(code);
        return match && resultIn(match);
    }
    async ownResult({ code, token }) {
        const match = await this.readEnded(code);
        return match && ownResultIn(match, token);
    }
    replay(code) {
        return this.inTurn(async () => replayFile((await (await this.backend()).read(code, true))?.chunks ?? []));
    }
    async records() {
        return readRecords(await this.backend());
    }
    async prune(limits, nowMs) {
        return prune(await this.backend(), limits, nowMs);
    }
    async countCrash(lease, maxCrashes) {
        const backend = await this.backend();
        const match = await backend.read(lease.code, false);
        if (!match)
            return backend.release(lease);
        const summary = parseSummary(match.summary);
        if (++summary.crashes >= maxCrashes)
            summary.status = 'set_aside';
        await backend.write([summaryWrite(lease, summary)]);
    }
    async readEnded(code) {
        const match = await (await this.backend()).read(code, false);
        return match && parseSummary(match.summary).status === 'ended' ? match : null;
    }
    async look(code, token) {
        const match = await (await this.backend()).read(code, false);
        if (!match)
            return { outcome: 'unknown' };
        const summary = parseSummary(match.summary);
        if (summary.status === 'ended' && ownResultIn(match, token)?.standing === 'seated') {
            return { summary, snapshotJson: unpackText(match.journal), journalJson: null };
        }
        if (summary.status === 'ended' || summary.status === 'set_aside')
            return { outcome: summary.status };
        // If only the journal is damaged, the match loses some seconds and no more.
        const journalJson = match.journal.length > 0 ? unlessDamaged(() => unpackText(match.journal)) : null;
        return { summary, snapshotJson: unpackText(match.body), journalJson };
    }
    /** Chunks are too small to compress well one by one, so they are stored plain until the match ends. */
    async compact(lease) {
        const backend = await this.backend();
        const match = await backend.read(lease.code, true);
        const file = match && (await replayFile(match.chunks));
        if (!file)
            return;
        const summary = { ...parseSummary(match.summary), replayBytes: file.length };
        await backend.write([{ ...summaryWrite(lease, summary), chunks: [[WHOLE_FILE, seal(file)]], replace: true }]);
    }
    inTurn(work) {
        const result = this.replayWork.then(work);
        this.replayWork = result.then(() => null, () => null);
        return result;
    }
    backend() {
        this.opening ??= Promise.resolve(this.unopened.open()).then(() => this.unopened, (error) => {
            this.opening = null;
            throw error;
        });
        return this.opening;
    }
}
