import { lookup, type HeroClass } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { device } from '../../input/input-state.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { isDown } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { ScreenReaderLabel } from '../kit/screen-reader-label.tsx';
import { Portrait } from '../widgets/portrait.tsx';
import { HealthBar, healthOf, type Health } from './health-bar.tsx';
import { DashButton, FollowButton, HeroHotkey, SprintButton } from './hero-buttons.tsx';
import { useHud, useMatchSelector, useTaught } from './hud-context.ts';
import { waitUntil, type Wait } from './numbers.ts';
import { Cooldown, Meter } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';

/** Below this share of its HP, the hero's bar turns red. */
const LOW_HEALTH = 0.3;

interface Condition extends Health {
  level: number;
  /** How far the party is toward the next level, from 0 to 1. */
  progress: number;
  /** Null at the top level. */
  killsLeft: number | null;
  /** The wait until it is raised or returns, while it is down. */
  down: Wait | null;
}

function conditionOf(predicted: PredictedState, { reviveTime }: HeroClass): Condition | null {
  const hero = predicted.hero();
  if (!hero) return null;
  const { state, pack } = predicted.feed;
  const [from = 0, to] = [pack.rules.hero.levelKills[hero.level - 2], pack.rules.hero.levelKills[hero.level - 1]];
  const upTick = Math.min(hero.raisedTick ?? Infinity, hero.returnTick ?? 0);
  return {
    ...healthOf(hero),
    level: hero.level,
    progress: to === undefined ? 1 : (state.kills - from) / (to - from),
    killsLeft: to === undefined ? null : Math.max(to - state.kills, 0),
    down: isDown(hero) ? waitUntil(predicted, upTick, reviveTime) : null,
  };
}

function HeroPortrait({ of: heroClass, condition }: { of: HeroClass; condition: Condition }): JSX.Element {
  const { controller } = useHud();
  const { hero, inputState } = controller;
  const { health, healthMax, level, progress, killsLeft, down } = condition;
  const name = packText(heroClass.name);
  const label = down
    ? t('heroDock.down', { name, seconds: down.seconds })
    : t('heroDock.portrait', { name, level, health, max: healthMax });

  /** A second press opens the hero's panel if the first one didn't, and the press after that puts the hero down. */
  function press(): void {
    const tool = inputState.tool.value;
    if (tool.kind !== 'move' || tool.sent || hero.view.following.value === 'suspended') controller.findHero();
    else controller.select(hero.isSelected ? null : (hero.id ?? null));
  }

  return (
    <button
      type="button"
      class="hero-portrait"
      aria-pressed={hero.isInHand}
      {...useTaught('hero')}
      onClick={(event) => {
        press();
        // The next Space is meant for the map.
        event.currentTarget.blur();
      }}
      {...tooltipProps(() => (
        <>
          <strong>{label}</strong>
          {killsLeft !== null && <p>{t('heroDock.next', { kills: killsLeft })}</p>}
          <p class="hint">{t(`help.hero.${device.value === 'keyboard' ? 'mouse' : device.value}`)}</p>
        </>
      ))}
    >
      <ScreenReaderLabel as={label}>
        <Portrait of={heroClass} />
        {down && <Cooldown wait={down} />}
        <Meter class="lively" fraction={health / healthMax} />
        <b class="hero-level" style={{ '--share': progress }}>
          {level}
        </b>
        <HeroHotkey command="hero" />
      </ScreenReaderLabel>
    </button>
  );
}

/** The player's own hero: how it is doing, and its orders. */
export function HeroDock(): JSX.Element | null {
  const { pack } = useHud().feed;
  const heroClass = lookup(pack.heroes, useMatchSelector(({ player }) => player?.heroClass) ?? '');
  const condition = useMatchSelector((predicted) => (heroClass ? conditionOf(predicted, heroClass) : null));
  if (!heroClass || !condition) return null;
  const isLow = !condition.down && condition.health < condition.healthMax * LOW_HEALTH;
  return (
    <section
      class={`plate hero-dock ${condition.down ? 'down' : ''} ${isLow ? 'low' : ''}`}
      aria-label={t('heroDock.label')}
    >
      <HeroPortrait of={heroClass} condition={condition} />
      <HealthBar of={condition} hostile={isLow} />
      <SprintButton />
      <DashButton />
      <FollowButton />
    </section>
  );
}
