import type { Boon } from '@holdline/shared/content/boon';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { describeBoon } from '../hud/facts/facts.ts';
import { SeatMark } from '../kit/seat-mark.tsx';
import { PackIcon } from '../widgets/portrait.tsx';

/** A stored result may name boons that today's pack lacks. Those are left out. */
export function boonsIn(pack: Pack, ids: Iterable<string> = []): Boon[] {
  return [...ids].flatMap((id) => lookup(pack.boons, id) ?? []);
}

/** A boon that the pack doesn't describe is described from its data. */
export function boonText(pack: Pack, boon: Boon): string {
  const written = (): string[] => describeBoon(pack, boon).map(({ text }) => text);
  return packText(boon.description) || written().join(t('fact.separator'));
}

export function BoonIcon({ pack, boon }: { pack: Pack; boon: Boon }): JSX.Element {
  return (
    <span class={`medal ${boon.twist ? 'twist-medal' : ''}`} title={packText(boon.name)}>
      <PackIcon pack={pack} icon={boon.icon} fallback={boon.twist ? 'warning' : 'gift'} />
    </span>
  );
}

export function BoonLine({ pack, boon }: { pack: Pack; boon: Boon }): JSX.Element {
  return (
    <div class="row boon-line">
      <BoonIcon pack={pack} boon={boon} />
      <p class="grow">
        {boon.twist && <span class="tag twist-tag">{t('run.twist')}</span>} <strong>{packText(boon.name)}</strong>
        <span class="hint">{boonText(pack, boon)}</span>
      </p>
    </div>
  );
}

interface Holder {
  name: string;
  bot: boolean;
  /** A stored result lists its players in seat order instead. */
  seat?: number;
  boons?: Iterable<string>;
  pick?: string;
}

/** Each player's boons, with what they do. A pick in the draft comes last. */
export function PartyBoons({ pack, players }: { pack: Pack; players: Holder[] }): JSX.Element {
  return (
    <ul class="list" aria-label={t('draft.party')}>
      {players.map((player, index) => {
        const boons = boonsIn(pack, [...(player.boons ?? []), player.pick ?? '']);
        return (
          <li key={index} class="well party-boons">
            <strong class="clip">
              <SeatMark seat={player.seat ?? index} /> <bdi>{playerName(player)}</bdi>
            </strong>
            {boons.length === 0 && <p class="hint">{t('draft.none')}</p>}
            {boons.map((boon, place) => (
              <BoonLine key={place} pack={pack} boon={boon} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}
