import { unitWorth, wholeCredits } from '@holdline/shared/rules/cost';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { JSX } from 'preact';
import type { Forecast } from '../../net/prediction-forecast.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useHud, useLive } from './hud-context.ts';
import { Coin } from './parts.tsx';
import { membersOf, MemberSummary, type Member } from './team.tsx';

const GIFTS = [10, 25];

function worthOf(forecast: Forecast, unit: EntityState): number {
  return unitWorth(forecast.feed.pack.rules, forecast.classOf(unit), unit.level, unit.rarity);
}

/** What the player may give. A latecomer's grant stays with them, in credits or in units. */
interface Means {
  paused: boolean;
  credits: number;
  spareCredits: number;
  unit?: { id: number; name: string; isSpare: boolean };
}

function meansOf(forecast: Forecast, selected: number | null): Means {
  const { state } = forecast.feed;
  const units = forecast.ownUnits();
  const worth = units.reduce((sum, unit) => sum + worthOf(forecast, unit), forecast.credits());
  const spare = state.mode === 'practice' ? Infinity : wholeCredits(worth - (forecast.player?.granted ?? 0));
  const credits = wholeCredits(forecast.credits());
  const unit = units.find(({ id }) => id === selected);
  return {
    paused: state.phase === 'paused',
    credits,
    spareCredits: Math.max(Math.min(credits, spare), 0),
    unit: unit && {
      id: unit.id,
      name: packText(forecast.classOf(unit).name),
      isSpare: worthOf(forecast, unit) <= spare,
    },
  };
}

function Offers({ mate, means, onGaveUnit }: { mate: Member; means: Means; onGaveUnit: () => void }): JSX.Element {
  const { orders } = useHud().controller;
  const { paused, spareCredits, unit } = means;
  const { seat: to, name } = mate;

  async function giveUnit(id: number): Promise<void> {
    if ((await orders.ask('giveUnit', { to, unit: id }, { spot_limit: t('team.full', { name }) })).ok) onGaveUnit();
  }

  return (
    <div class="well stack" role="group" aria-label={name}>
      <MemberSummary of={mate} />
      <div class="row">
        {[...GIFTS, spareCredits].map((credits, index) => (
          <Button
            key={index}
            disabled={paused || credits > spareCredits || credits === 0}
            onClick={() => orders.ask('giveCredits', { to, credits })}
          >
            {index < GIFTS.length ? credits : t('team.all')}
            <Coin />
          </Button>
        ))}
        {unit && (
          <Button tone="gold" icon="gift" disabled={paused || !unit.isSpare} onClick={() => void giveUnit(unit.id)}>
            {unit.name}
          </Button>
        )}
      </div>
    </div>
  );
}

function summary({ paused, credits, spareCredits, unit }: Means): string {
  if (paused) return t('team.paused');
  const have = t('team.youHave', { credits });
  return spareCredits < credits || unit?.isSpare === false ? `${have} ${t('team.granted')}` : have;
}

export function GiftDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { orders, intent } = useHud().controller;
  const mates = useLive(membersOf).filter(({ seat }) => seat !== orders.forecast.seat);
  const means = useLive((forecast) => meansOf(forecast, intent.selected.value));
  return (
    <Dialog title={t('command.team')} onClose={onClose} class="gifts">
      <p>{mates.length > 0 ? summary(means) : t('team.alone')}</p>
      {mates.map((mate) => (
        <Offers key={mate.seat} mate={mate} means={means} onGaveUnit={onClose} />
      ))}
      {mates.length > 0 && !means.unit && <p class="hint">{t('team.unitHint')}</p>}
    </Dialog>
  );
}
