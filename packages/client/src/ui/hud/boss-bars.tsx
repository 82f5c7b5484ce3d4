import { lookup } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import type { JSX } from 'preact';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { packText, t } from '../../strings/t.ts';
import { phasesOf } from './boss-phases.ts';
import { HealthBar, healthOf, type Health } from './health-bar.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';

const MAX_BARS = 3;

interface Boss extends Health {
  id: number;
  name: string;
  thresholds: number[];
  phase: number;
  phaseName?: string;
  invulnerable: boolean;
}

function bossesOf({ feed: { pack, state } }: PredictedState): { shown: Boss[]; more: number } {
  const all = [...state.entities.values()].flatMap((entity) => {
    const figure = entity.kind === 'enemy' ? lookup(pack.enemies, entity.class) : undefined;
    return figure?.boss ? { entity, figure } : [];
  });
  const oldest = all.sort((a, b) => a.entity.id - b.entity.id).slice(0, MAX_BARS);
  const shown = oldest.map(({ entity, figure }) => {
    const { thresholds, phase, action } = phasesOf(pack, figure, entity);
    return {
      ...healthOf(entity),
      id: entity.id,
      name: packText(figure.name),
      thresholds,
      phase,
      phaseName: action && packText(action.name),
      invulnerable: tagsOf(pack, entity).includes(StateTag.Invulnerable),
    };
  });
  return { shown, more: all.length - shown.length };
}

function BossBar({ of: boss }: { of: Boss }): JSX.Element {
  const { controller } = useHud();
  const { id, name, thresholds, phase, phaseName, invulnerable } = boss;
  const phases = thresholds.length + 1;
  return (
    <button
      type="button"
      class={`boss-bar ${invulnerable ? 'invulnerable' : ''}`}
      data-boss={id}
      onClick={() => controller.select(id)}
    >
      <span class="row">
        <b class="clip">{name}</b>
        <small class="boss-state clip">{invulnerable ? t('boss.invulnerable') : phaseName}</small>
        {phases > 1 && (
          // The key makes it a new element in each phase, which plays its flinch again.
          <small key={phase} class="boss-phase">
            <span>{t('boss.phase')} </span>
            {phase}/{phases}
          </small>
        )}
      </span>
      <HealthBar of={boss} marks={thresholds} hostile />
    </button>
  );
}

/** The bosses share one row, however many there are. Pressing a bar selects its boss. */
export function BossBars(): JSX.Element | null {
  const { shown, more } = useMatchSelector(bossesOf);
  if (shown.length === 0) return null;
  return (
    <section class="plate message boss-bars" style={{ '--count': shown.length }} aria-label={t('boss.bosses')}>
      {shown.map((boss) => (
        <BossBar key={boss.id} of={boss} />
      ))}
      {more > 0 && (
        <b class="more-bosses" role="img" aria-label={t('boss.more', { count: more })}>
          +{more}
        </b>
      )}
    </section>
  );
}
