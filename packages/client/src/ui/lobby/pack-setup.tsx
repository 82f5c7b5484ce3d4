import type { PackListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { chosenPack } from '../../storage/choices.ts';
import { toastIfRefused } from '../kit/toasts.tsx';
import { PackPicker } from '../packs/pack-picker.tsx';
import { isHost } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

/** The lobby's pack, which the host can change. */
export function PackSetup({ session }: { session: MatchSession }): JSX.Element {
  const { packId, tournament } = useMatchState(session);
  /** The server answers once it has read the pack. */
  const [askedFor, setAskedFor] = useState<string | null>(null);

  async function choose(chosen: PackListing): Promise<void> {
    // A lobby keeps the version of the pack that it has.
    if (askedFor !== null || chosen.id === packId) return;
    setAskedFor(chosen.id);
    const { ok } = await toastIfRefused(session.request('configure', { pack: chosen.id }));
    setAskedFor(null);
    if (ok) chosenPack.value = chosen.id;
  }
  return (
    <PackPicker
      value={askedFor ?? packId}
      isBusy={askedFor !== null || session.isLoadingPack.value}
      onChange={isHost(session) && !tournament ? (chosen) => void choose(chosen) : undefined}
    />
  );
}
