import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { fetchInfo, serverPacks } from '../../net/api.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { useLoaded } from '../kit/loading.tsx';

/** A match or a result. Neither key is there for the default pack, or from an older version. */
interface OfPack {
  packId?: string;
  packName?: string;
}

/** The filter's value that lets every pack through. */
export const ALL_PACKS = '';

const idOf = ({ packId }: OfPack): string => packId || DEFAULT_PACK_ID;

/** A row outlasts its pack, and then has only the name that it was saved with. */
function nameOf(row: OfPack): string {
  return serverPacks.value.find(({ id }) => id === idOf(row))?.name ?? (row.packName || idOf(row));
}

function isWorthNaming(row: OfPack): boolean {
  return serverPacks.value.length > 1 || idOf(row) !== DEFAULT_PACK_ID;
}

export function ofPack<Row extends OfPack>(packId: string, rows: Row[]): Row[] {
  return rows.filter((row) => packId === ALL_PACKS || idOf(row) === packId);
}

/** Names a row's pack, unless the server has only that one. */
export function PackLine({ of: row }: { of: OfPack }): JSX.Element | null {
  if (!isWorthNaming(row)) return null;
  return (
    <p class="hint">
      <Icon name="map" label={t('packs.pack')} /> <bdi>{nameOf(row)}</bdi>
    </p>
  );
}

interface Props {
  /** The whole list. Only its packs are offered, each with its number of rows. */
  rows: OfPack[];
  value: string;
  onChange: (packId: string) => void;
}

export function PackFilter({ rows, value, onChange }: Props): JSX.Element | null {
  useLoaded(fetchInfo);
  const offered: OfPack[] = value === ALL_PACKS ? rows : [{ packId: value }, ...rows];
  if (!offered.some(isWorthNaming)) return null;
  const names = [...new Map(offered.map((row) => [idOf(row), nameOf(row)]))].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <label class="row">
      <strong>{t('packs.pack')}</strong>
      <select class="input grow" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[[ALL_PACKS, t('packs.all')] as const, ...names].map(([id, name]) => (
          <option key={id} value={id}>
            {name} ({ofPack(id, rows).length})
          </option>
        ))}
      </select>
    </label>
  );
}
