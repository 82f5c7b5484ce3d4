import type { Ability, Skill, Status } from '@holdline/shared/content/abilities';
import type { Wave } from '@holdline/shared/content/level';
import { required, type EnemyClass, type UnitClass } from '@holdline/shared/content/pack';
import type { LocalText } from '@holdline/shared/content/text';
import { statFactor } from '@holdline/shared/rules/cost';
import type { ComponentChildren, JSX } from 'preact';
import { describePresses } from '../../input/power-steps.ts';
import { packText, t } from '../../strings/t.ts';
import { powerPresses } from '../help/key-hints.tsx';
import { FactList } from './fact-list.tsx';
import { adviceOn } from './facts/answers.ts';
import { castFacts, describeFigure, describeSkill, describeStatus, type Fact } from './facts/facts.ts';
import { evenScale, subjectOf, type Subject } from './facts/subject.ts';
import { figureOf, liveSubject, waveScale } from './figure-of.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber } from './numbers.ts';
import { combosUsing, hasPower } from './party-combos.ts';
import { blueprintStats, StatList } from './stats.tsx';

// A sheet is all that is known of one thing. Tooltips and the details dialog both show them.

interface SheetProps {
  of: { name: LocalText; description: LocalText };
  facts: Fact[];
  children?: ComponentChildren;
}

export function Sheet({ of, facts, children }: SheetProps): JSX.Element {
  return (
    <div class="sheet">
      <strong>{packText(of.name)}</strong>
      <p class="hint">{packText(of.description)}</p>
      {children}
      <FactList facts={facts} />
    </div>
  );
}

/** The entity as the owner of abilities. It is undefined once the entity has gone. */
export function useSubject(id: number | null): Subject | undefined {
  return useMatchSelector((predicted) => {
    const entity = predicted.entity(id);
    const figure = entity && figureOf(predicted, entity);
    return figure && liveSubject(predicted, entity, figure);
  });
}

export function ClassSheet({ of, rarity }: { of: UnitClass; rarity: number }): JSX.Element {
  const { pack } = useHud().feed;
  const scale = evenScale(statFactor(pack.rules, 1, rarity));
  return (
    <Sheet of={of} facts={[{ text: t(`fact.${of.type}`) }, ...describeFigure(pack, of, subjectOf(of, scale))]}>
      <StatList stats={blueprintStats(of, scale.hp)} />
    </Sheet>
  );
}

/** An enemy as it will arrive in the next wave. */
export function EnemySheet({ of, wave, byAir }: { of: EnemyClass; wave: Wave; byAir?: boolean }): JSX.Element {
  const { predicted } = useHud().controller.orders;
  const scale = waveScale(predicted, wave);
  const { pack } = predicted.feed;
  const facts = [
    ...(byAir ? [{ text: t('wave.byAir') }] : []),
    { name: t('answers.title'), text: adviceOn(pack, of) },
    ...describeFigure(pack, of, subjectOf(of, scale)),
  ];
  return (
    <Sheet of={of} facts={facts}>
      <StatList stats={blueprintStats(of, scale.hp, scale.atk, scale.def)} />
    </Sheet>
  );
}

export function SkillSheet({ of, unit }: { of: Skill; unit: number }): JSX.Element {
  const { pack } = useHud().feed;
  return <Sheet of={of} facts={describeSkill(pack, of, useSubject(unit) ?? { side: 'player' })} />;
}

export function StatusSheet({ of, carrier, stacks }: { of: Status; carrier: number; stacks: number }): JSX.Element {
  const { pack } = useHud().feed;
  return <Sheet of={of} facts={describeStatus(pack, of, useSubject(carrier) ?? { side: 'player' }, stacks)} />;
}

export function PowerSheet({ of: power }: { of: Ability }): JSX.Element {
  const { feed, controller } = useHud();
  const { pack } = feed;
  const { hero, combos } = useMatchSelector(({ feed: { state }, player }) => {
    // A spectator reads it as the first player who has it would.
    const caster = player ?? [...state.players.values()].find((each) => hasPower(pack, each, power.id));
    return {
      hero: caster?.hero ?? null,
      combos: combosUsing(pack, power, [...state.players.values()]).map(({ id }) => id),
    };
  });
  const body = useSubject(power.usesHero ? hero : controller.inputState.selected.value);
  const presses = powerPresses(pack, power);
  const facts = [
    { text: t('fact.rage', { amount: power.cost }) },
    ...castFacts(pack, power, body?.side === 'player' ? body : undefined),
    ...(presses.length > 0 ? [{ text: t('fact.keys', { keys: describePresses(presses) }) }] : []),
    ...combos
      .map((id) => required(pack.teamCombos, id))
      .map(({ name, multiplier, description }) => ({
        name: packText(name),
        text: `×${formatNumber(multiplier)}${t('fact.separator')}${packText(description)}`,
      })),
  ];
  return <Sheet of={power} facts={facts} />;
}
