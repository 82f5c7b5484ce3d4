import type { Wave } from '@holdline/shared/content/level';
import { required, type EnemyClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { endlessStrength, scalingFor, waveAt } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Spoken } from '../kit/spoken.tsx';
import { abilityFacts, namedFacts } from './facts.ts';
import { secondsUntil } from './figures.ts';
import { useHud, useLive } from './hud-context.ts';
import { Hotkey } from './key-hints.tsx';
import { Portrait } from './parts.tsx';
import { blueprintStats, Notes, StatList, traitFacts } from './stats.tsx';
import { tip } from './tooltip.tsx';

/** An enemy as it will arrive in the next wave, with this party's and this difficulty's scaling. */
function EnemyNotes({ of, wave }: { of: EnemyClass; wave: Wave }): JSX.Element {
  const { feed, level } = useHud().controller.orders.forecast;
  const { pack, state } = feed;
  const factor = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
  const strength = factor * endlessStrength(pack.rules, level, state.wave);
  const scaling = scalingFor(pack.rules, state.difficulty, state.players.size);
  const actions = of.actions.map((id) => required(pack.enemyActions, id));
  const facts = actions.map((action) => namedFacts(action.name, abilityFacts(pack, action)));
  return (
    <Notes of={of} facts={[...traitFacts(pack, of), ...facts]}>
      <StatList stats={blueprintStats(of, strength * scaling.enemyHp, strength * scaling.enemyAtk, factor)} />
    </Notes>
  );
}

export function NextWave({ callable }: { callable: boolean }): JSX.Element | null {
  const { feed, controller } = useHud();
  const { peeking } = controller.intent;
  const next = useLive((forecast) => {
    const { nextWaveTick, wave, mode } = forecast.feed.state;
    if (nextWaveTick >= 0) return { index: wave, seconds: secondsUntil(forecast, nextWaveTick) };
    // In practice a wave waits to be called.
    return mode === 'practice' ? { index: wave, seconds: null } : null;
  });
  useEffect(() => () => void (peeking.value = false), [peeking, next === null]);
  const wave = next && waveAt(controller.orders.forecast.level, next.index);
  if (!next || !wave) return null;

  return (
    <section
      class="plate next-wave"
      aria-label={t('wave.next')}
      onPointerEnter={() => (peeking.value = true)}
      onPointerLeave={() => (peeking.value = false)}
      onFocusIn={() => (peeking.value = true)}
      onFocusOut={() => (peeking.value = false)}
    >
      <p class={`next-wave-time ${(next.seconds ?? Infinity) <= 5 ? 'soon' : ''}`}>
        <small>{t('wave.next')}</small>
        {next.seconds !== null && <b>{t('hud.seconds', { seconds: next.seconds })}</b>}
      </p>
      <ul>
        {Object.entries(wave.enemyTypes).map(([id, count]) => {
          const enemy = required(feed.pack.enemies, id);
          return (
            <li key={id} class={enemy.boss ? 'boss' : ''} {...tip(() => <EnemyNotes of={enemy} wave={wave} />)}>
              <Portrait of={enemy} />
              <span class="visually-hidden">{packText(enemy.name)}</span>
              <b class="outlined">{count}</b>
            </li>
          );
        })}
      </ul>
      {callable && (
        <Button
          tone="gold"
          icon="sword"
          onClick={() => controller.orders.vote('wave')}
          {...tip(() => t('wave.callTip'))}
        >
          <Spoken as={t('wave.call')}>
            <span class="roomy">{t('wave.call')}</span>
            <Hotkey command="wave" />
          </Spoken>
        </Button>
      )}
    </section>
  );
}
