import { openBattle } from './battle.ts';
import { holdForLoading } from './hold.ts';
import { vacate } from './seats.ts';
import { isEmpty, presenceOf, type Table } from './table.ts';

export function start(table: Table): void {
  for (const seat of table.lobby.seats) if (presenceOf(table, seat).departed) vacate(table, seat);
  table.world = openBattle(table.pack, table.lobby, table.host.limits.maxEntities);
  holdForLoading(table);
}

export function startIfAllReady(table: Table): void {
  if (table.world || isEmpty(table)) return;
  if (table.lobby.seats.every((seat) => seat.ready || presenceOf(table, seat).departed)) start(table);
}
