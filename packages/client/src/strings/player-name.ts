import type { MatchState } from '@holdline/shared/state/match-state';
import { t } from './t.ts';

/** The server names its bots in English. A name that somebody chose stays as it is. */
export function playerName({ name, bot }: { name: string; bot: boolean }): string {
  const number = bot && /^Bot (\d)$/.exec(name)?.[1];
  return number ? `${t('common.bot')} ${number}` : name;
}

/** Empty for a seat that nobody has. */
export function nameInSeat({ players }: MatchState, seat: number): string {
  const player = players.get(String(seat));
  return player ? playerName(player) : '';
}
