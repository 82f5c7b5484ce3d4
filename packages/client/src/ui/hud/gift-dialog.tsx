import { unitWorth, wholeCredits } from '@holdline/shared/rules/cost';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { JSX } from 'preact';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { Coin } from './parts.tsx';
import { membersOf, MemberSummary, type Member } from './team.tsx';

const GIFTS = [10, 25];

function worthOf(predicted: PredictedState, unit: EntityState): number {
  return unit.worth ?? unitWorth(predicted.feed.pack.rules, predicted.classOf(unit), unit.level, unit.rarity);
}

/**
 * What the player may give. A late joiner can't give away the value of their starting grant, as credits or as units.
 */
interface GiftLimits {
  paused: boolean;
  credits: number;
  spareCredits: number;
  unit?: { id: number; name: string; isSpare: boolean };
}

function giftLimitsOf(predicted: PredictedState, selected: number | null): GiftLimits {
  const { state } = predicted.feed;
  const units = predicted.placedUnits();
  const worth = units.reduce((sum, unit) => sum + worthOf(predicted, unit), predicted.credits());
  const spare = state.mode === 'practice' ? Infinity : wholeCredits(worth - (predicted.player?.granted ?? 0));
  const credits = wholeCredits(predicted.credits());
  const unit = units.find(({ id }) => id === selected);
  return {
    paused: state.phase === 'paused',
    credits,
    spareCredits: Math.max(Math.min(credits, spare), 0),
    unit: unit && {
      id: unit.id,
      name: packText(predicted.classOf(unit).name),
      isSpare: worthOf(predicted, unit) <= spare,
    },
  };
}

function Offers({
  mate,
  limits,
  onGaveUnit,
}: {
  mate: Member;
  limits: GiftLimits;
  onGaveUnit: () => void;
}): JSX.Element {
  const { orders } = useHud().controller;
  const { paused, spareCredits, unit } = limits;
  const { seat: to, name } = mate;

  async function giveUnit(id: number): Promise<void> {
    if ((await orders.request('giveUnit', { to, unit: id }, { spot_limit: t('team.full', { name }) })).ok) onGaveUnit();
  }

  return (
    <div class="well stack" role="group" aria-label={name}>
      <MemberSummary of={mate} />
      <div class="row">
        {[...GIFTS, spareCredits].map((credits, index) => (
          <Button
            key={index}
            disabled={paused || credits > spareCredits || credits === 0}
            onClick={() => orders.request('giveCredits', { to, credits })}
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

function summary({ paused, credits, spareCredits, unit }: GiftLimits): string {
  if (paused) return t('team.paused');
  const have = t('team.youHave', { credits });
  return spareCredits < credits || unit?.isSpare === false ? `${have} ${t('team.granted')}` : have;
}

export function GiftDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { orders, inputState } = useHud().controller;
  const mates = useMatchSelector(membersOf).filter(({ seat }) => seat !== orders.predicted.seat);
  const limits = useMatchSelector((predicted) => giftLimitsOf(predicted, inputState.selected.value));
  const hasHeroSelected = orders.predicted.player?.hero === inputState.selected.value;
  return (
    <Dialog title={t('command.team')} onClose={onClose} class="gifts">
      <p>{mates.length > 0 ? summary(limits) : t('team.alone')}</p>
      {mates.map((mate) => (
        <Offers key={mate.seat} mate={mate} limits={limits} onGaveUnit={onClose} />
      ))}
      {mates.length > 0 && !limits.unit && <p class="hint">{t(hasHeroSelected ? 'hero.notGiven' : 'team.unitHint')}</p>}
    </Dialog>
  );
}
