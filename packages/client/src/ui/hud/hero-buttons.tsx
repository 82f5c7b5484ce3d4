import { sprintTicksLeft } from '@holdline/shared/rules/heroes';
import { HeroTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isKeyTaken } from '../../input/bindings.ts';
import { hasKeys } from '../../input/device.ts';
import { device } from '../../input/input-state.ts';
import { isPressConsumed } from '../../input/press-guard.ts';
import { SPRINT_HOLD_MS } from '../../input/sprinter.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { ScreenReaderLabel } from '../kit/screen-reader-label.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber, waitUntil } from './numbers.ts';
import { Cooldown, Meter } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';

/** Breath is rounded to this many steps, so that the button isn't redrawn for less. */
const BREATH_STEPS = 40;

/** No hint names a key that would do something else. */
export function HeroHotkey({ command }: { command: 'hero' | 'sprint' | 'dash' }): JSX.Element | null {
  const { feed, controller } = useHud();
  return hasKeys() && isKeyTaken(feed.pack, command, controller.orders.powers.value) ? null : (
    <Hotkey command={command} />
  );
}

/** The share of a full sprint that the hero has left. */
function breathOf(predicted: PredictedState): number {
  const { feed } = predicted;
  const hero = predicted.hero();
  const sprint = hero?.actions.get(HeroTag.Sprint);
  const ticks = sprint?.running
    ? sprint.startTick + sprint.durationTicks - feed.tick()
    : sprintTicksLeft(feed.pack.rules.hero, hero?.restedTick ?? 0, feed.tick());
  return Math.round((ticks / toIntervalTicks(feed.pack.rules.hero.sprintTime)) * BREATH_STEPS) / BREATH_STEPS;
}

/** A tap sprints for this walk or the next, and another tap stops it. A hold sprints until it is let go. */
export function SprintButton(): JSX.Element {
  const { feed, controller } = useHud();
  const { sprinter } = controller.hero;
  const { sprintTime, sprintRest } = feed.pack.rules.hero;
  const downMs = useRef(Infinity);
  const { able, breath, wait } = useMatchSelector((predicted) => ({
    able: predicted.heroIfUp() !== undefined,
    breath: breathOf(predicted),
    wait: waitUntil(predicted, predicted.hero()?.actions.get(HeroTag.Sprint)?.cooldownUntilTick ?? 0, sprintRest),
  }));
  const toggle = (): void => (sprinter.isWanted ? sprinter.release() : sprinter.press('latch'));

  function onPointerDown({ button, pointerId, timeStamp, currentTarget }: JSX.TargetedPointerEvent<HTMLElement>): void {
    downMs.current = Infinity;
    if (button !== 0 || isPressConsumed()) return;
    currentTarget.setPointerCapture(pointerId);
    downMs.current = timeStamp;
    toggle();
  }

  return (
    <Button
      class="square hero-order sprint"
      icon="boot"
      tone={sprinter.isWanted ? 'gold' : 'plain'}
      aria-pressed={sprinter.isWanted}
      aria-disabled={!able || wait.seconds > 0}
      onPointerDown={onPointerDown}
      onLostPointerCapture={({ timeStamp }) => timeStamp - downMs.current > SPRINT_HOLD_MS && sprinter.release('latch')}
      // A keyboard or a screen reader presses it with no pointer.
      onClick={({ detail }) => detail === 0 && toggle()}
      {...(device.value !== 'touch' &&
        tooltipProps(() => t('heroDock.sprintTip', { seconds: formatNumber(sprintTime) })))}
    >
      <ScreenReaderLabel as={t('command.sprint')}>
        <small>{t('command.sprint')}</small>
        <Meter class="breath" fraction={breath} />
        <Cooldown wait={wait} />
        <HeroHotkey command="sprint" />
      </ScreenReaderLabel>
    </Button>
  );
}

export function DashButton(): JSX.Element {
  const { feed, controller } = useHud();
  const { dashCooldown } = feed.pack.rules.hero;
  const { able, wait } = useMatchSelector((predicted) => ({
    able: predicted.heroIfUp() !== undefined,
    wait: waitUntil(predicted, predicted.dashReadyTick(), dashCooldown),
  }));
  return (
    <Button
      class="square hero-order dash"
      icon="leap"
      aria-disabled={!able || wait.seconds > 0}
      onClick={() => controller.hero.dash(null)}
      {...tooltipProps(() => t('heroDock.dashTip', { seconds: formatNumber(dashCooldown) }))}
    >
      <ScreenReaderLabel as={t('command.dash')}>
        <small>{t('command.dash')}</small>
        <Cooldown wait={wait} />
        <HeroHotkey command="dash" />
      </ScreenReaderLabel>
    </Button>
  );
}

export function FollowButton(): JSX.Element {
  const { view } = useHud().controller.hero;
  const following = view.following.value;
  return (
    <Button
      class={`square hero-order follow ${following}`}
      icon="frame"
      tone={following === 'on' ? 'gold' : 'plain'}
      aria-pressed={following === 'suspended' ? 'mixed' : following === 'on'}
      onClick={() => view.toggle()}
      {...tooltipProps(() => t('heroDock.followTip'))}
    >
      <small>{t('heroDock.follow')}</small>
    </Button>
  );
}
