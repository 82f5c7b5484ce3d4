import type { UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import { curveAt } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dragToPlace } from '../../input/card-drag.ts';
import { hasKeys } from '../../input/device.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { ClassCard } from './class-card.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { signedPercent } from './numbers.ts';
import { tooltipProps } from './tooltip.tsx';

function RarityTooltip(): JSX.Element {
  const { statsByRarity, costByRarity } = useHud().feed.pack.rules;
  const rarities = Array.from({ length: MAX_RARITY - 1 }, (_, index) => index + 2);
  return (
    <>
      <strong>{t('dock.rarity')}</strong>
      <p class="hint">{t('dock.rarityTip')}</p>
      <ul class="tip-facts">
        {rarities.map((rarity) => (
          <li key={rarity}>
            {t('dock.rarityStep', {
              rarity,
              stats: signedPercent(curveAt(statsByRarity, rarity) / curveAt(statsByRarity, 1)),
              cost: signedPercent(curveAt(costByRarity, rarity) / curveAt(costByRarity, 1)),
            })}
          </li>
        ))}
      </ul>
    </>
  );
}

function RarityPicker(): JSX.Element {
  const { controller } = useHud();
  const rarity = controller.inputState.rarity.value;
  const keyed = hasKeys() || controller.inputState.tool.value.kind === 'place';
  const stepper = (step: 1 | -1, command: 'rarityUp' | 'rarityDown', limit: number): JSX.Element => (
    <Button
      class="square"
      repeats
      icon={step > 0 ? 'plus' : 'minus'}
      aria-label={t(`command.${command}`)}
      aria-disabled={rarity === limit}
      onClick={() => controller.stepRarity(step)}
    >
      {keyed && <Hotkey command={command} />}
    </Button>
  );
  return (
    <div class="rarity" role="group" aria-label={t('dock.rarity')} {...tooltipProps(() => <RarityTooltip />)}>
      {stepper(-1, 'rarityDown', 1)}
      <p>
        <small>{t('dock.rarity')}</small>
        <b>
          <Icon name="star" />
          {rarity}
        </b>
      </p>
      {stepper(1, 'rarityUp', MAX_RARITY)}
    </div>
  );
}

export function ClassDock(): JSX.Element {
  const { controller } = useHud();
  const spotsLeft = useMatchSelector((predicted) =>
    Math.min(predicted.spotsLeft(), predicted.level.spots.length - predicted.takenSpots().size),
  );
  const tool = controller.inputState.tool.value;
  const inHand: UnitClass | null = tool.kind === 'place' ? tool.unitClass : null;
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cards.current?.querySelector('[aria-pressed=true], .fits')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [inHand, tool.kind === 'build' && tool.spot]);

  return (
    <section class="class-dock" aria-label={t('dock.classes')}>
      <div class="plate dock-options">
        <RarityPicker />
        <p class="spots-left">{t('dock.spotsLeft', { count: spotsLeft })}</p>
      </div>
      <div class="class-cards" ref={cards}>
        {controller.orders.predicted.roster.map((unitClass) => (
          <ClassCard
            key={unitClass.id}
            of={unitClass}
            aria-pressed={unitClass === inHand}
            onClick={() => controller.chooseClass(unitClass)}
            onPointerDown={(event) => dragToPlace(controller, unitClass, event)}
          />
        ))}
      </div>
    </section>
  );
}
