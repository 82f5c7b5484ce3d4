import type { Status } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { effectTag, SKILL_EFFECT_TAG } from '@holdline/shared/rules/tags';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { FactList } from './fact-list.tsx';
import { StatusSheet } from './fact-sheets.tsx';
import type { Figure } from './facts/subject.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { secondsUntil } from './numbers.ts';
import { tooltipProps } from './tooltip.tsx';

interface Carried {
  tag: string;
  status: Status;
  stacks: number;
  /** 0 for one that has no end. */
  seconds: number;
}

function statusesByTag(pack: Pack, figure: Figure): Map<string, Status> {
  const byTag = new Map(Object.values(pack.statuses).map((status) => [effectTag(status.id), status]));
  const skill = 'skill' in figure ? lookup(pack.skills, figure.skill ?? '') : undefined;
  return skill && !skill.passive ? byTag.set(SKILL_EFFECT_TAG, skill) : byTag;
}

export function useCarried(id: number, figure: Figure): Carried[] {
  const { pack } = useHud().feed;
  const known = useMemo(() => statusesByTag(pack, figure), [pack, figure]);
  const carried = useMatchSelector((predicted) =>
    [...(predicted.entity(id)?.actions.entries() ?? [])]
      .filter(([tag, { running }]) => running && known.has(tag))
      .map(([tag, { startTick, durationTicks, stacks }]) => ({
        tag,
        stacks: stacks || 1,
        seconds: durationTicks > 0 ? secondsUntil(predicted, startTick + durationTicks) : 0,
      })),
  );
  return carried.map((each) => ({ ...each, status: known.get(each.tag) as Status }));
}

/** An entity's statuses with their stacks and time left, and the time until it leaves or returns. */
export function CarriedStatuses({ id, figure }: { id: number; figure: Figure }): JSX.Element {
  const lifeSeconds = useMatchSelector((predicted) => secondsUntil(predicted, predicted.entity(id)?.expiresTick ?? 0));
  const downSeconds = useMatchSelector((predicted) => secondsUntil(predicted, predicted.entity(id)?.returnTick ?? 0));
  const { pack } = useHud().feed;
  const carried = useCarried(id, figure);
  // A unit may carry a whole party's boons, so they share one tag.
  const boons = carried.filter(
    ({ status }) => lookup(pack.statuses, status.id) === status && lookup(pack.boons, status.id),
  );
  const others = carried.filter((each) => !boons.includes(each));
  const boonFacts = boons.map(({ status }) => ({ name: packText(status.name), text: packText(status.description) }));
  return (
    <ul class="statuses">
      {downSeconds > 0 && <li class="tag gold">{t('down.returnsIn', { seconds: downSeconds })}</li>}
      {lifeSeconds > 0 && <li class="tag gold">{t('unit.leavesIn', { seconds: lifeSeconds })}</li>}
      {others.map(({ tag, status, stacks, seconds }) => (
        <li key={tag} class="tag" {...tooltipProps(() => <StatusSheet of={status} carrier={id} stacks={stacks} />)}>
          {packText(status.name)} {stacks > 1 && `×${stacks} `}
          {seconds > 0 && t('hud.seconds', { seconds })}
        </li>
      ))}
      {boons.length > 0 && (
        <li class="tag" {...tooltipProps(() => <FactList facts={boonFacts} />)}>
          {boons.length === 1 ? boonFacts[0]?.name : t('goal.boons', { count: boons.length })}
        </li>
      )}
    </ul>
  );
}
