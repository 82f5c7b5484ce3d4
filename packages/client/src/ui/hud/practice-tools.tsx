import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Choice, Toggle } from '../kit/fields.tsx';
import { useHud } from './hud-context.ts';
import { Portrait } from './parts.tsx';
import { tip } from './tooltip.tsx';

const COUNTS = [1, 5, 20].map((value) => ({ value, label: `×${value}` }));

export function PracticeTools(): JSX.Element {
  const { feed, controller } = useHud();
  const { orders, intent } = controller;
  const [open, setOpen] = useState(false);
  const [count, setCount] = useState(1);
  return (
    <section class="practice" aria-label={t('practice.tools')}>
      <Button
        tone={open ? 'gold' : 'blue'}
        icon={open ? 'close' : 'target'}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t('practice.tools')}
      </Button>
      {open && (
        <div class="plate stack">
          <div class="practice-enemies">
            {Object.values(feed.pack.enemies).map((enemy) => {
              const label = t('practice.spawn', { name: packText(enemy.name) });
              return (
                <Button
                  key={enemy.id}
                  class="square"
                  aria-label={label}
                  onClick={() => orders.ask('spawnEnemy', { class: enemy.id, count })}
                  {...tip(() => label)}
                >
                  <Portrait of={enemy} />
                </Button>
              );
            })}
          </div>
          <Choice label={t('practice.count')} options={COUNTS} value={count} onChange={setCount} />
          <Toggle
            label={t('practice.injured')}
            value={intent.injured.value}
            onChange={(on) => (intent.injured.value = on)}
          />
          <Button tone="red" onClick={() => orders.ask('clearField')}>
            {t('practice.clear')}
          </Button>
        </div>
      )}
    </section>
  );
}
