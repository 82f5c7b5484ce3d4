import type { Skill } from '@holdline/shared/content/abilities';
import { lookup, type UnitClass } from '@holdline/shared/content/pack';
import { canAfford, statFactor } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { promotionsOf, takesPriority } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import type { EntityDetails } from './entity-details.ts';
import { SkillSheet } from './fact-sheets.tsx';
import { useHud, useMatchSelector, useTaught } from './hud-context.ts';
import { waitUntil } from './numbers.ts';
import { AbilityIcon, Cooldown, Price } from './parts.tsx';
import { StatList, statsFor } from './stats.tsx';
import { tooltipProps } from './tooltip.tsx';
import { AutoSkillSwitch, PriorityButton, PromoteButton } from './unit-choices.tsx';

function SkillButton({ id, skill, own }: { id: number; skill: Skill; own: boolean }): JSX.Element {
  const { controller } = useHud();
  const wait = useMatchSelector((predicted) => {
    const unit = predicted.entity(id);
    return waitUntil(predicted, unit && !skill.passive ? predicted.skillReadyTick(unit) : 0, skill.cooldown);
  });
  const usable = own && !skill.passive;
  const state = wait.seconds > 0 ? t('unit.readyIn', { seconds: wait.seconds }) : t('unit.ready');
  return (
    <Button
      class="unit-command skill"
      tone={usable && wait.seconds === 0 ? 'gold' : 'plain'}
      aria-disabled={!usable || wait.seconds > 0}
      onClick={() => own && controller.units.command('skill')}
      {...useTaught('skill')}
      {...tooltipProps(() => <SkillSheet of={skill} unit={id} />)}
    >
      <span class="medal">
        <AbilityIcon icon={skill.icon} fallback="star" />
        <Cooldown wait={wait} />
      </span>
      <span class="grow">
        <span class="clip">{packText(skill.name)}</span>
        <small>{skill.passive ? t('fact.passive') : `${t('command.skill')} · ${state}`}</small>
      </span>
      {usable && <Hotkey command="skill" />}
    </Button>
  );
}

function UpgradeButton({ id, unitClass }: { id: number; unitClass: UnitClass }): JSX.Element {
  const { feed, controller } = useHud();
  const { rules } = feed.pack;
  const next = useMatchSelector((predicted) => {
    const unit = predicted.entity(id);
    if (!unit || predicted.unitLevel(unit) >= rules.maxLevel) return null;
    const level = predicted.unitLevel(unit);
    const cost = predicted.upgradeCost(unit);
    const gain = statFactor(rules, level + 1, unit.rarity) - statFactor(rules, level, unit.rarity);
    return { level: level + 1, cost, gain, affordable: canAfford(predicted.credits(), cost) };
  });
  const { hp, atk, def } = unitClass;
  const gains =
    next &&
    statsFor(unitClass, { hp: hp * next.gain, atk: atk * next.gain, def: Math.round(def * next.gain * 10) / 10 });
  return (
    <Button
      class="unit-command upgrade"
      icon="upgrade"
      tone={next?.affordable ? 'green' : 'plain'}
      aria-disabled={!next?.affordable}
      onClick={() => controller.units.command('upgrade')}
      {...useTaught('upgrade')}
      {...tooltipProps(() => (next ? t('unit.upgradeTip', { level: next.level }) : t('reason.max_level')))}
    >
      <span class="grow">
        <span class="row">
          {t(next ? 'command.upgrade' : 'unit.topLevel')}
          {next && <Price amount={next.cost} short={!next.affordable} />}
        </span>
        {gains && <StatList stats={gains} gains />}
      </span>
      {next && <Hotkey command="upgrade" />}
    </Button>
  );
}

interface UnitCommandsProps {
  id: number;
  unitClass: UnitClass;
  unit: EntityDetails;
}

/** Everyone sees a unit's skill, its cooldown and its priority. Its owner gets the buttons. */
export function UnitCommands({
  id,
  unitClass,
  unit: { owner, placed: holdsSpot, level, priority },
}: UnitCommandsProps): JSX.Element {
  const { feed, controller, panels } = useHud();
  const own = owner === controller.orders.predicted.seat;
  const placed = own && holdsSpot;
  const promotions = placed ? promotionsOf(feed.pack, unitClass) : [];
  const aims = takesPriority(feed.pack, unitClass);
  const skill = lookup(feed.pack.skills, unitClass.skill ?? '');
  const { refund, hasTeammates } = useMatchSelector((predicted) => {
    const unit = predicted.entity(id);
    return { refund: unit ? predicted.refund(unit) : 0, hasTeammates: predicted.feed.state.players.size > 1 };
  });
  return (
    <div class="unit-commands">
      {skill && <SkillButton id={id} skill={skill} own={own} />}
      {skill && !skill.passive && own && <AutoSkillSwitch id={id} />}
      {placed && <UpgradeButton id={id} unitClass={unitClass} />}
      {promotions.length > 0 && <PromoteButton offers={promotions} level={level} />}
      {aims && own && <PriorityButton priority={priority} />}
      {aims && !own && (
        <p class="about">{t('fact.named', { name: t('priority.label'), facts: t(`priority.${priority}`) })}</p>
      )}
      {placed && (
        <>
          <Button
            class="unit-command retreat"
            icon="leave"
            onClick={() => controller.units.command('retreat')}
            {...tooltipProps(() => t('unit.retreatTip', { refund }))}
          >
            <span class="grow">{t('command.retreat')}</span>
            <span class="refund">
              +<Price amount={refund} />
            </span>
            <Hotkey command="retreat" />
          </Button>
          {hasTeammates && (
            <Button
              class="square give"
              icon="gift"
              aria-label={t('unit.give')}
              onClick={panels.team}
              {...tooltipProps(() => t('unit.give'))}
            />
          )}
        </>
      )}
    </div>
  );
}
