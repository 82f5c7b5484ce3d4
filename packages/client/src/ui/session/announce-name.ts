import { computed } from '@preact/signals';
import type { MatchSession } from '../../net/feed.ts';
import { settings } from '../../storage/settings.ts';
import { stored } from '../../storage/stored.ts';
import { t } from '../../strings/t.ts';
import { toast } from '../kit/toasts.tsx';

const NOTICE_MS = 8000;

/** The last changed name that this tab spoke of, so that a reload or a rematch doesn't repeat it. */
const told = stored<string>('toldName', '', { area: 'sessionStorage' });

/** How the server changed the name that a player asked for, if it did. */
export function alterationOf(asked: string, shown: string): 'masked' | 'numbered' | null {
  const stars = (name: string): number => name.split('*').length;
  if (stars(shown) > stars(asked)) return 'masked';
  // A long name is cut to make room for its number.
  const stem = /^(.*) \d+$/su.exec(shown)?.[1];
  return shown !== asked && stem !== undefined && asked.startsWith(stem) ? 'numbered' : null;
}

/** Tells a player whose name has a number or a mask in this match. Returns a function that stops. */
export function announceName(session: MatchSession): () => void {
  const ownName = computed(
    () => (void session.revision.value, session.state.players.get(String(session.seat.value))?.name),
  );
  return ownName.subscribe((name) => {
    if (name === undefined) return;
    const alteration = alterationOf(settings.name.peek(), name);
    if (alteration && name !== told.peek()) toast(t(`notice.name.${alteration}`, { name }), 'info', NOTICE_MS);
    told.value = alteration ? name : '';
  });
}
