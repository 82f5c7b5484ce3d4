import type { UnitClass } from '@holdline/shared/content/pack';
import type { Priority } from '@holdline/shared/content/steps';
import type { JSX } from 'preact';
import { isKeyTaken } from '../../input/bindings.ts';
import { hasKeys } from '../../input/device.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { listOf, nameOf } from './facts/words.ts';
import { useHud } from './hud-context.ts';
import { tooltipProps } from './tooltip.tsx';

/** No hint names a key that would fire a power instead. */
function FreeHotkey({ command }: { command: 'promote' | 'priority' }): JSX.Element | null {
  const { pack } = useHud().feed;
  return hasKeys() && isKeyTaken(pack, command) ? null : <Hotkey command={command} />;
}

/** It has a place of its own, and never takes the place of Upgrade, where a player may still be pressing. */
export function PromoteButton({ offers, level }: { offers: UnitClass[]; level: number }): JSX.Element {
  const { feed, panels } = useHud();
  const { maxLevel } = feed.pack.rules;
  const ready = level >= maxLevel;
  return (
    <Button
      class="unit-command choice-command promote"
      icon="crown"
      tone={ready ? 'gold' : 'plain'}
      onClick={panels.promotions}
      {...tooltipProps(() => t('promote.tip', { classes: listOf(offers, nameOf) }))}
    >
      <span class="grow">
        <span class="clip">{t('command.promote')}</span>
        <small class="clip">{ready ? t('promote.ready') : t('promote.atLevel', { level: maxLevel })}</small>
      </span>
      <FreeHotkey command="promote" />
    </Button>
  );
}

export function PriorityButton({ priority }: { priority: Priority }): JSX.Element {
  const { panels } = useHud();
  return (
    <Button
      class="unit-command choice-command priority"
      icon="target"
      onClick={panels.priorities}
      {...tooltipProps(() => t('priority.tip'))}
    >
      <span class="grow">
        <span class="clip">{t('priority.label')}</span>
        <small class="clip">{t(`priority.${priority}`)}</small>
      </span>
      <FreeHotkey command="priority" />
    </Button>
  );
}
