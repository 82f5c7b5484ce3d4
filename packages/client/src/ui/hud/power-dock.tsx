import type { Ability } from '@holdline/shared/content/abilities';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import type { JSX } from 'preact';
import { pressesInWords } from '../../input/power-steps.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { Spoken } from '../kit/spoken.tsx';
import { abilityFacts, namedFacts } from './facts.ts';
import { figure, waitUntil } from './figures.ts';
import { useHud, useLive } from './hud-context.ts';
import { Keys, powerPresses } from './key-hints.tsx';
import { Cooldown, Emblem, Meter } from './parts.tsx';
import { Notes } from './stats.tsx';
import { tip } from './tooltip.tsx';

const AIM_ICONS = { none: 'flag', point: 'target', unit: 'bolt' } as const;

/** In a pack with no icons, powers are told apart by how they are used. */
export function PowerEmblem({ of: power }: { of: Ability }): JSX.Element {
  return <Emblem icon={power.icon} fallback={power.held ? 'flame' : AIM_ICONS[power.aim]} />;
}

function PowerNotes({ of: power }: { of: Ability }): JSX.Element {
  const { pack } = useHud().feed;
  const combos = Object.values(pack.teamCombos).filter(({ steps }) => steps.some((step) => step.power === power.id));
  const presses = powerPresses(pack, power);
  const facts = [
    t('fact.rage', { amount: power.cost }),
    ...abilityFacts(pack, power),
    ...(presses.length > 0 ? [t('fact.keys', { keys: pressesInWords(presses) })] : []),
    ...combos.map((combo) => namedFacts(combo.name, [`×${figure(combo.multiplier)}`, packText(combo.description)])),
  ];
  return <Notes of={power} facts={facts} />;
}

function PowerButton({ of: power }: { of: Ability }): JSX.Element {
  const { feed, controller } = useHud();
  const { intent, caster } = controller;
  const { cost, short, wait } = useLive((forecast) => ({
    cost: forecast.rageCost(power),
    short: forecast.rage() < forecast.rageCost(power),
    wait: waitUntil(forecast, forecast.powerReadyTick(power), power.cooldown),
  }));
  const tool = intent.tool.value;
  return (
    <button
      type="button"
      class={`power ${short || wait.seconds > 0 ? 'unready' : 'ready'}`}
      data-power={power.id}
      aria-pressed={(tool.kind === 'aim' && tool.power === power) || intent.charge.value?.power === power}
      onClick={() => caster.choose(power)}
      {...tip(() => <PowerNotes of={power} />)}
    >
      <Spoken as={t('power.button', { name: packText(power.name), cost })}>
        <span class="medal">
          <PowerEmblem of={power} />
          <Cooldown wait={wait} />
        </span>
        <span class={`price ${short ? 'short' : ''}`}>
          <Icon name="flame" />
          {cost}
        </span>
        <Keys presses={powerPresses(feed.pack, power)} />
      </Spoken>
    </button>
  );
}

export function RageMeter({ rage }: { rage: number }): JSX.Element {
  return (
    <p class="rage" {...tip(() => t('power.rageTip'))}>
      <Icon name="flame" label={t('power.rage')} />
      <b>{rage}</b>
      <Meter class="fiery" share={rage / MAX_RAGE} />
    </p>
  );
}

export function PowerDock(): JSX.Element {
  const rage = useLive((forecast) => forecast.rage());
  return (
    <section class="plate power-dock" aria-label={t('power.powers')}>
      <RageMeter rage={rage} />
      <div class="powers">
        {Object.values(useHud().feed.pack.powers).map((power) => (
          <PowerButton key={power.id} of={power} />
        ))}
      </div>
    </section>
  );
}
