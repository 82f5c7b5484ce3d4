import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { PackListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { currentPackListing, fetchInfo, serverPacks } from '../../net/api.ts';
import { chosenPack } from '../../storage/choices.ts';
import { useLoaded } from '../kit/loading.tsx';

interface Props {
  /** A pack's id. */
  value: string;
  /** That pack is still loading. */
  isBusy?: boolean;
  /** Without this, the pack is only shown. */
  onChange?: (pack: PackListing) => void;
}

/** Shows a pack, and lets the player pick another. On a server with one pack it draws nothing, and loads no code. */
export function PackPicker({ value, isBusy, onChange }: Props): JSX.Element | null {
  const packs = serverPacks.value;
  const listed = packs.find(({ id }) => id === value);
  useLoaded(async () => listed ?? fetchInfo(), [value]);
  // A match keeps a pack that the server no longer lists.
  const isShown = packs.length > 1 || (packs.length > 0 && value !== DEFAULT_PACK_ID);
  const bar = useLoaded(async () => (isShown ? import('./pack-bar.tsx') : undefined), [isShown]).value;
  if (!isShown || !bar) return null;
  return <bar.PackBar pack={listed ?? { id: value, name: value, hash: '' }} {...{ isBusy, onChange }} />;
}

/** The pack that the menus show, and that a new match gets. */
export function ChosenPackPicker(): JSX.Element {
  const value = currentPackListing.value?.id ?? DEFAULT_PACK_ID;
  return <PackPicker value={value} onChange={({ id }) => (chosenPack.value = id)} />;
}
