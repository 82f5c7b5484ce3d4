import type { Connection } from '../../net/connection.ts';
import { chosenHero } from '../../storage/choices.ts';

/** Asks for the remembered hero, in a lobby. If the pack lacks it, the server refuses and the seat keeps its own. */
export async function askForRememberedHero(link: Pick<Connection, 'state' | 'request'>): Promise<void> {
  const hero = chosenHero.peek();
  if (hero && link.state.phase === 'lobby') await link.request('chooseHero', { hero });
}
