import type { Spectator } from '@holdline/shared/protocol/requests';
import { useEffect, useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { repeatInView } from '../kit/repeat-in-view.ts';

/** The state has only a count, which misses a rename and is late in a delayed match, so the list is polled. */
const POLL_MS = 3000;

interface Audience {
  spectators: Spectator[];
  /** The viewer's own id. */
  you: string;
}

const NOBODY: Audience = { spectators: [], you: '' };

/** Who is watching, or null until the server has answered; and a function that takes somebody off the list at once. */
export function useSpectators(session: MatchSession): [Audience | null, (id: string) => void] {
  const [audience, setAudience] = useState<Audience | null>(null);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const answer = await session.request('spectators');
      setAudience((known) => (answer.ok ? answer : session.status.peek() === 'closed' ? NOBODY : known));
    }
    return repeatInView(POLL_MS, () => void refresh());
  }, [session]);

  const drop = (id: string): void =>
    setAudience((known) => known && { ...known, spectators: known.spectators.filter((each) => each.id !== id) });
  return [audience, drop];
}
