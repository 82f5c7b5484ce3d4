import type { UnitClass } from '@holdline/shared/content/pack';
import type { Priority } from '@holdline/shared/content/steps';
import type { JSX } from 'preact';
import { isKeyTaken } from '../../input/bindings.ts';
import { hasKeys } from '../../input/device.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { listOf, nameOf } from './facts/words.ts';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud, useMatchSelector, useTaught } from './hud-context.ts';
import { tooltipProps } from './tooltip.tsx';

const MAX_PICTURES = 2;

/** No hint names a key that would fire a power instead. */
function FreeHotkey({ command }: { command: 'promote' | 'priority' | 'autoSkill' }): JSX.Element | null {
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
      tone={ready ? 'gold' : 'plain'}
      onClick={panels.promotions}
      {...useTaught('promote')}
      {...tooltipProps(() => t('promote.tip', { classes: listOf(offers, nameOf) }))}
    >
      <span class="promotion-pictures">
        {offers.slice(0, MAX_PICTURES).map((to) => (
          <FigurePortrait key={to.id} of={to} />
        ))}
      </span>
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

export function AutoSkillSwitch({ id }: { id: number }): JSX.Element {
  const { controller } = useHud();
  const isOn = useMatchSelector((predicted) => {
    const unit = predicted.entity(id);
    return unit !== undefined && predicted.hasAutoSkill(unit);
  });
  return (
    <Button
      class="auto-skill"
      tone={isOn ? 'green' : 'plain'}
      repeats
      role="switch"
      aria-checked={isOn}
      aria-label={t('command.autoSkill')}
      onClick={() => controller.units.toggleAutoSkill()}
      {...useTaught('autoSkill')}
      {...tooltipProps(() => (
        <p>
          {t(isOn ? 'auto.onTip' : 'auto.offTip')} <FreeHotkey command="autoSkill" />
        </p>
      ))}
    >
      <span class="auto-box">{isOn && <Icon name="check" />}</span>
      <small>{t('auto.label')}</small>
    </Button>
  );
}
