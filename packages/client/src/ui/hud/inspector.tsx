import type { Status } from '@holdline/shared/content/abilities';
import { lookup, type EnemyClass, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { effectTag, SKILL_EFFECT_TAG } from '@holdline/shared/rules/tags';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { statusFacts } from './facts.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { secondsUntil } from './numbers.ts';
import { Meter, Portrait } from './parts.tsx';
import { StatList, statsFor, TooltipBody, type Stats } from './stats.tsx';
import { tooltipProps } from './tooltip.tsx';
import { UnitCommands } from './unit-commands.tsx';

type Blueprint = UnitClass | EnemyClass;

function statusesByTag(pack: Pack, blueprint: Blueprint): Map<string, Status> {
  const byTag = new Map(Object.values(pack.statuses).map((status) => [effectTag(status.id), status]));
  const skill = 'skill' in blueprint ? lookup(pack.skills, blueprint.skill ?? '') : undefined;
  return skill && !skill.passive ? byTag.set(SKILL_EFFECT_TAG, skill) : byTag;
}

function Statuses({ id, blueprint }: { id: number; blueprint: Blueprint }): JSX.Element {
  const { pack } = useHud().feed;
  const known = useMemo(() => statusesByTag(pack, blueprint), [pack, blueprint]);
  const carried = useMatchSelector((predicted) =>
    [...(predicted.entity(id)?.actions.entries() ?? [])]
      .filter(([tag, { running }]) => running && known.has(tag))
      .map(([tag, { startTick, durationTicks }]) => ({
        tag,
        seconds: secondsUntil(predicted, startTick + durationTicks),
      })),
  );
  return (
    <ul class="statuses">
      {carried.map(({ tag, seconds }) => {
        const status = known.get(tag) as Status;
        return (
          <li key={tag} class="tag" {...tooltipProps(() => <TooltipBody of={status} facts={statusFacts(status)} />)}>
            {packText(status.name)} {seconds > 0 && t('hud.seconds', { seconds })}
          </li>
        );
      })}
    </ul>
  );
}

interface UnitDetails {
  health: number;
  healthMax: number;
  level: number;
  rarity: number;
  owner: number;
  ownerName: string;
  stats: Stats;
}

function detailsOf(predicted: PredictedState, id: number, blueprint: Blueprint): UnitDetails | undefined {
  const entity = predicted.entity(id);
  if (!entity) return undefined;
  const { attackDamage: atk, defense: def, attackInterval: atkInterval, range, moveSpeed: speed, owner } = entity;
  const block = ('block' in blueprint && blueprint.block) || undefined;
  return {
    health: Math.ceil(entity.health),
    healthMax: Math.ceil(entity.healthMax),
    level: predicted.unitLevel(entity),
    rarity: entity.rarity,
    owner,
    ownerName: nameInSeat(predicted.feed.state, owner),
    stats: statsFor(blueprint, { atk, def, atkInterval, range, speed, block }),
  };
}

/** The selected defender or enemy. */
export function Inspector({ id }: { id: number }): JSX.Element | null {
  const { feed, controller } = useHud();
  const { predicted } = controller.orders;
  const blueprint = useMemo(() => {
    const entity = predicted.entity(id);
    return entity && lookup<Blueprint>(entity.kind === 'enemy' ? feed.pack.enemies : feed.pack.classes, entity.class);
  }, [id]);
  const unit = useMatchSelector((now) => blueprint && detailsOf(now, id, blueprint));
  if (!blueprint || !unit) return null;

  return (
    <section class="plate inspector" aria-label={t('unit.selected')} data-unit={id}>
      <header>
        <Portrait of={blueprint} />
        <div class="grow">
          <h2 class="clip">{packText(blueprint.name)}</h2>
          <p class="row">
            <span class="unit-level">{t('unit.level', { level: unit.level })}</span>
            <span>
              <Icon name="star" label={t('dock.rarity')} />
              {unit.rarity}
            </span>
            {unit.ownerName && (
              <span class="clip">
                <SeatMark seat={unit.owner} /> <bdi>{unit.ownerName}</bdi>
              </span>
            )}
          </p>
        </div>
        <IconButton tone="quiet" icon="close" label={t('common.close')} onClick={() => controller.select(null)} />
      </header>
      <p class="health">
        <Meter class={'speed' in blueprint ? 'hostile' : 'lively'} fraction={unit.health / unit.healthMax} />
        <b class="outlined">
          <Icon name="heart" label={t('stat.hp')} /> {unit.health} / {unit.healthMax}
        </b>
      </p>
      <StatList stats={unit.stats} />
      <Statuses id={id} blueprint={blueprint} />
      {'speed' in blueprint ? (
        <p class="about">{packText(blueprint.description)}</p>
      ) : (
        <UnitCommands id={id} unitClass={blueprint} own={unit.owner === predicted.seat} />
      )}
    </section>
  );
}
