import type { Pack } from '@holdline/shared/content/pack';
import { quote, type Report } from '../reading/report.ts';
import { TABLES, type TableName } from './files.ts';

export interface EntryName {
  table: TableName;
  id: string;
}

function keyOf({ table, id }: EntryName): string {
  return `${table} ${id}`;
}

/** The built-in entries that have `"enabled": false`. One that the rest of the pack needs stays, with a warning. */
export class DisabledEntries {
  private readonly disabled = new Map<string, EntryName & { report: Report }>();
  private readonly uses = new Map<string, { user: EntryName; used: EntryName }>();

  disable(entry: EntryName, report: Report): void {
    this.disabled.set(keyOf(entry), { ...entry, report });
  }

  /** Only the uses of built-in entries matter. */
  noteUse(user: EntryName, used: EntryName): void {
    this.uses.set(JSON.stringify([user, used]), { user, used });
  }

  removeFrom(content: Pick<Pack, TableName>): void {
    const gone = new Map(this.disabled);
    // A combo is nothing without its powers, so it goes with them.
    const needs = [...this.uses.values()].filter(({ user }) => user.table !== 'teamCombos');
    for (let size = Infinity; gone.size < size;) {
      size = gone.size;
      for (const { user, used } of needs) {
        const entry = gone.get(keyOf(used));
        if (!entry || gone.has(keyOf(user))) continue;
        entry.report.warn(
          `the ${TABLES[user.table].noun} ${quote(user.id)} uses it, so it stays. Change or disable that too.`,
        );
        gone.delete(keyOf(used));
      }
    }
    for (const { table, id } of gone.values()) delete content[table][id];
    for (const { user, used } of this.uses.values())
      if (user.table === 'teamCombos' && gone.has(keyOf(used))) delete content.teamCombos[user.id];
  }
}
