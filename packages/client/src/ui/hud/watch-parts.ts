import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { showError } from './show-error.ts';

type WatchParts = typeof import('./watching/parts.ts');

const parts = signal<WatchParts | null>(null);

/** Fetches the parts of the HUD that only spectators and replays have. */
export async function loadWatchParts(): Promise<void> {
  parts.value = await import('./watching/parts.ts');
}

/** Null for a player, and for a moment after one has given up their seat. */
export function useWatchParts(isWatching: boolean): WatchParts | null {
  useEffect(() => void (isWatching && loadWatchParts().catch(() => showError(t('hud.loadFailed')))), [isWatching]);
  return isWatching ? parts.value : null;
}
