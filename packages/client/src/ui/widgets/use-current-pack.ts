import type { Pack } from '@holdline/shared/content/pack';
import { fetchCurrentPack } from '../../net/api.ts';
import { chosenPack } from '../../storage/choices.ts';
import { useLoaded } from '../kit/loading.tsx';

/** The pack that the player last chose. While another is on its way there is no value, so nothing starts in the wrong one. */
export function useCurrentPack(): ReturnType<typeof useLoaded<Pack>> {
  const chosen = chosenPack.value;
  const { value, ...rest } = useLoaded(async () => ({ chosen, pack: await fetchCurrentPack() }), [chosen]);
  return { ...rest, value: value?.chosen === chosen ? value.pack : undefined };
}
