import { levelOf } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { startMatch } from '../harness/clients.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

const MATCHES = 1000;
const MATCHES_PER_READING = 200;
/** A room is hundreds of kilobytes, so leaking one room in a hundred would exceed this. */
const FLAT_BYTES_PER_MATCH = 2000;

/** Real matches over real sockets: each is joined, defended, fast-forwarded to its end, saved and closed. */
export function turnover(): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const level = pack.levels.length;
  const placements = levelOf(pack, level).spots.map(({ id, kind }) => ({
    action: ActionTag.Place,
    spot: id,
    class: Object.values(pack.classes).find(({ type }) => type === kind)?.id,
  }));

  return ServerProcess.with({ kind: 'holdline', unstaged: true }, async (server) => {
    const readings: { matches: number; heapBytes: number; residentBytes: number }[] = [];
    for (let matches = 1; matches <= MATCHES; matches++) {
      const rooms = await startMatch(server.port, { level, difficulty: 'hard' });
      await Promise.all(rooms.map((room, seat) => room.request('startAction', placements[seat])));
      const closed = rooms.map((room) => new Promise((resolve) => room.onLeave(resolve)));
      await Promise.all([server.call('finish', rooms[0]?.roomId), ...closed]);
      if (matches % MATCHES_PER_READING === 0) readings.push({ matches, ...(await server.call('memory')) });
    }
    printTable(
      ['matches closed', ...readings.map(({ matches }) => figure(matches))],
      ['heap and buffers, MB', ...readings.map(({ heapBytes }) => figure(heapBytes / 1e6, 1))],
      ['resident, MB', ...readings.map(({ residentBytes }) => figure(residentBytes / 1e6))],
    );
    const growth =
      ((readings.at(-1)?.heapBytes ?? 0) - (readings[0]?.heapBytes ?? 0)) / (MATCHES - MATCHES_PER_READING);
    printTarget('heap kept for each closed match', `${figure(growth)} bytes`, 'flat', growth < FLAT_BYTES_PER_MATCH);
  });
}
