import type { UnitClass } from '@holdline/shared/content/pack';
import { canAfford, statFactor } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CLASS_KEY_COUNT, classSlot, keyOf } from '../../input/bindings.ts';
import { hasKeys } from '../../input/device.ts';
import { packText, t } from '../../strings/t.ts';
import { Keys } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { FactList } from './fact-list.tsx';
import { describeFigure } from './facts/facts.ts';
import { evenScale, subjectOf } from './facts/subject.ts';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { Price } from './parts.tsx';
import { blueprintStats, StatList } from './stats.tsx';
import { useWhileSelected } from './while-selected.ts';

interface OfferProps {
  from: UnitClass;
  to: UnitClass;
  index: number;
  /** The unit's stat factor at the highest level. */
  factor: number;
  ready: boolean;
  onChoose: () => void;
}

function Offer({ from, to, index, factor, ready, onChoose }: OfferProps): JSX.Element {
  const { pack } = useHud().feed;
  const { cost, affordable } = useMatchSelector((predicted) => {
    const cost = predicted.promotionCost(to);
    return { cost, affordable: canAfford(predicted.credits(), cost) };
  });
  const name = packText(to.name);
  return (
    <li class="well offer">
      <header>
        <FigurePortrait of={to} />
        <div class="grow">
          <h3>{name}</h3>
          <p>{packText(to.description)}</p>
        </div>
      </header>
      <StatList stats={blueprintStats(to, factor)} before={blueprintStats(from, factor)} />
      <FactList facts={describeFigure(pack, to, subjectOf(to, evenScale(factor)))} />
      <Button
        tone={ready && affordable ? 'gold' : 'plain'}
        icon={ready ? 'crown' : 'lock'}
        data-promotion={to.id}
        aria-label={t('promote.buy', { name, cost })}
        aria-disabled={!ready || !affordable}
        onClick={onChoose}
      >
        <span class="clip">{name}</span>
        <Price amount={cost} short={!affordable} />
        {hasKeys() && index < CLASS_KEY_COUNT && <Keys presses={[{ input: keyOf(classSlot(index)), hold: -1 }]} />}
      </Button>
    </li>
  );
}

/** The selected unit's promotions side by side, each against the unit's own class. */
export function PromotionDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { feed, controller } = useHud();
  const { orders, units } = controller;
  const { rules } = feed.pack;
  const unit = orders.predicted.entity(useWhileSelected(onClose));
  const ready = useMatchSelector((predicted) => unit !== undefined && predicted.unitLevel(unit) >= rules.maxLevel);
  const offers = unit ? orders.predicted.promotionsFor(unit) : [];

  function choose(to: UnitClass): void {
    if (!ready) orders.showError(t('promote.tooEarly', { level: rules.maxLevel }));
    else if (units.promote(to)) onClose();
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const to = offers.slice(0, CLASS_KEY_COUNT).find((_, index) => keyOf(classSlot(index)) === event.code);
      if (!to || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // Otherwise the same press would pick a card, once the dialog has closed.
      event.preventDefault();
      choose(to);
    }
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  });

  if (!unit) return null;
  const from = orders.predicted.classOf(unit);
  const factor = statFactor(rules, rules.maxLevel, unit.rarity);
  return (
    <Dialog class="promotion-dialog" title={t('promote.title', { name: packText(from.name) })} onClose={onClose}>
      {/* It takes the focus, so that a second press of whatever opened the dialog buys nothing. */}
      <p class="hint" tabIndex={-1} autofocus>
        {ready ? t('promote.hint') : t('promote.early', { level: rules.maxLevel })}
      </p>
      <ul class="offers">
        {offers.map((to, index) => (
          <Offer key={to.id} {...{ from, to, index, factor, ready }} onChoose={() => choose(to)} />
        ))}
      </ul>
    </Dialog>
  );
}
