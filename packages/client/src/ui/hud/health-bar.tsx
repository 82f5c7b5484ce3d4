import type { EntityState } from '@holdline/shared/state/entity-state';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { Meter } from './parts.tsx';

export interface Health {
  health: number;
  healthMax: number;
  shield: number;
}

export function healthOf({ health, healthMax, shield = 0 }: EntityState): Health {
  return { health: Math.ceil(health), healthMax: Math.ceil(healthMax), shield: Math.ceil(shield) };
}

interface HealthBarProps {
  of: Health;
  hostile: boolean;
  /** Shares of max HP to mark. */
  marks?: readonly number[];
}

export function HealthBar({ of: { health, healthMax, shield }, hostile, marks = [] }: HealthBarProps): JSX.Element {
  return (
    <span class="health">
      <Meter class={hostile ? 'hostile' : 'lively'} fraction={health / healthMax} />
      {shield > 0 && <span class="shield-strip" style={{ '--share': Math.min(shield / healthMax, 1) }} />}
      {marks.map((share) => (
        <span key={share} class="phase-mark" style={{ '--share': share }} />
      ))}
      <b class="outlined">
        <Icon name="heart" label={t('stat.hp')} /> {health}
        <span class="health-max"> / {healthMax}</span>
        {shield > 0 && (
          <span class="shield-left">
            <Icon name="shield" label={t('unit.shield')} /> {shield}
          </span>
        )}
      </b>
    </span>
  );
}
