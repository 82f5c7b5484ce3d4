import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';

/** Sets one pack's entries in a stored list apart from another's. Those without a prefix are the default pack's. */
export function inPack(packId: string, key: string): string {
  // An id is a folder's name, so it has no slash.
  return packId === DEFAULT_PACK_ID ? key : `pack/${packId}/${key}`;
}
