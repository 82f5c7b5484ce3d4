import type { Ability } from '@holdline/shared/content/abilities';
import { statFactor } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { hasKeys } from '../../input/device.ts';
import { device, type Tool } from '../../input/input-state.ts';
import { needsAim } from '../../input/power-caster.ts';
import { mapPxPerClientPx } from '../../input/targets.ts';
import { packText, t } from '../../strings/t.ts';
import { keyName } from '../help/key-hints.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { SpotEffect } from './spot-effect.tsx';
import { blueprintStats, StatList } from './stats.tsx';

/** With more map pixels than this to a client pixel, spots are closer together than a finger is wide. */
const CRAMPED_SCALE = 3.4;

/** The fire button for a touch screen, where touching the map only aims. */
function FireButton({ power }: { power: Ability }): JSX.Element {
  const { caster } = useHud().controller;
  if (!power.held) {
    return (
      <Button tone="gold" icon="target" class="fire" onClick={() => caster.start(power)}>
        {t('tool.fire')}
      </Button>
    );
  }
  return (
    <Button
      tone="gold"
      icon="flame"
      class="fire"
      onPointerDown={() => caster.start(power)}
      onPointerUp={({ clientX, clientY }) =>
        document.elementFromPoint(clientX, clientY)?.closest('.tool-cancel') ? caster.cancelCharge() : caster.release()
      }
      onPointerCancel={() => caster.cancelCharge()}
    >
      {t('tool.charge')}
    </Button>
  );
}

function instruction(tool: Tool, heroName: string, isCramped: boolean): string | null {
  const key = keyName('confirm');
  if (tool.kind === 'ping') return t(`tool.ping.${device.value}`, { key });
  if (tool.kind === 'place') {
    const way = isCramped && device.value === 'touch' ? 'pinch' : device.value;
    return t(`tool.place.${way}`, { name: packText(tool.unitClass.name), key });
  }
  if (tool.kind === 'move' && !tool.sent) return t(`tool.move.${device.value}`, { name: heroName, key });
  if (tool.kind === 'build') return t('tool.build');
  if (tool.kind !== 'aim' || device.value === 'touch') return null;
  const way = !tool.power.held ? 'aim' : needsAim(tool.power) ? 'hold' : 'windUp';
  return t(`tool.${way}.${device.value}`, { name: packText(tool.power.name), key });
}

function CancelButton(): JSX.Element {
  const { controller } = useHud();
  return (
    <IconButton
      class="tool-cancel"
      tone="red"
      icon="close"
      label={t('common.cancel')}
      onClick={() => controller.cancel()}
    />
  );
}

/** On a touch screen, the buttons of the power that is being aimed. */
export function AimPanel({ power }: { power: Ability }): JSX.Element {
  return (
    <div class="plate aim-panel">
      <p role="status">{t(needsAim(power) ? 'tool.aim.touch' : 'tool.windUp.touch', { name: packText(power.name) })}</p>
      <FireButton power={power} />
      <CancelButton />
    </div>
  );
}

/** Explains how to use the current tool, and how to cancel it. */
export function ToolPrompt(): JSX.Element | null {
  const { feed, controller } = useHud();
  const tool = controller.inputState.tool.value;
  const { predicted } = controller.orders;
  const hero = predicted.hero();
  const isCramped = useMatchSelector(() => mapPxPerClientPx(controller.field) > CRAMPED_SCALE);
  const text = instruction(tool, hero ? packText(predicted.classOf(hero).name) : '', isCramped);
  if (text === null) return null;
  const spot = tool.kind === 'build' ? tool.spot : tool.kind === 'place' ? controller.inputState.spot.value : null;
  const factor = statFactor(feed.pack.rules, 1, controller.inputState.rarity.value);
  return (
    <div class="plate message tool-prompt">
      <div>
        <p role="status">{text}</p>
        <SpotEffect spot={spot} />
        {tool.kind === 'place' && !hasKeys() && !spot?.effect && (
          <StatList stats={blueprintStats(tool.unitClass, factor)} />
        )}
      </div>
      {device.value === 'touch' && <CancelButton />}
    </div>
  );
}
