import type { UnitClass } from '@holdline/shared/content/pack';
import { canAfford } from '@holdline/shared/rules/cost';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { CLASS_KEY_COUNT, classSlot, keyOf } from '../../input/bindings.ts';
import { hasKeys } from '../../input/device.ts';
import { packText, t } from '../../strings/t.ts';
import { Keys } from '../help/key-hints.tsx';
import { ScreenReaderLabel } from '../kit/screen-reader-label.tsx';
import { ClassSheet } from './fact-sheets.tsx';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud, useMatchSelector, useTaught } from './hud-context.ts';
import { Price } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';

/** The bar behind a card's price fills in this many steps as the player's credits grow. */
const SAVING_STEPS = 20;

/** A Chinese character is as wide as two letters. */
function letterCount(name: string): number {
  return name.replace(/\p{Script=Han}/gu, 'xx').length;
}

type CardProps = ButtonHTMLAttributes<HTMLButtonElement> & { of: UnitClass };

export function ClassCard({ of: unitClass, ...rest }: CardProps): JSX.Element {
  const { controller } = useHud();
  const { rarity, tool } = controller.inputState;
  const spot = tool.value.kind === 'build' ? tool.value.spot : null;
  const fit = spot && (spot.kind === unitClass.type ? 'fits' : 'unfit');
  const { cost, saved } = useMatchSelector((predicted) => {
    const cost = predicted.placeCost(unitClass, rarity.value);
    const credits = predicted.credits();
    return { cost, saved: canAfford(credits, cost) ? 1 : Math.floor((credits / cost) * SAVING_STEPS) / SAVING_STEPS };
  });
  const index = controller.orders.predicted.roster.indexOf(unitClass);
  const name = packText(unitClass.name);
  return (
    <button
      type="button"
      class={`class-card ${unitClass.type} ${saved < 1 ? 'dear' : ''} ${fit ?? ''}`}
      style={{ '--share': saved, '--letters': letterCount(name) }}
      data-class={unitClass.id}
      {...useTaught(`class:${unitClass.id}`)}
      {...tooltipProps(() => <ClassSheet of={unitClass} rarity={rarity.value} />)}
      onPointerOver={() => spot && fit === 'fits' && (tool.value = { kind: 'build', spot, unitClass })}
      {...rest}
    >
      <ScreenReaderLabel as={t('dock.card', { name, cost })}>
        <FigurePortrait of={unitClass} />
        <span class="class-name clip">{name}</span>
        <Price amount={cost} short={saved < 1} />
        {hasKeys() && index < CLASS_KEY_COUNT && <Keys presses={[{ input: keyOf(classSlot(index)), hold: -1 }]} />}
      </ScreenReaderLabel>
    </button>
  );
}
