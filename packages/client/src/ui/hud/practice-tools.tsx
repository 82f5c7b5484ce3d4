import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Choice, Toggle } from '../kit/fields.tsx';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud } from './hud-context.ts';
import { tooltipProps } from './tooltip.tsx';

const COUNTS = [1, 5, 20].map((value) => ({ value, label: `×${value}` }));

function Tools(): JSX.Element {
  const { feed, controller } = useHud();
  const { orders, inputState } = controller;
  const [count, setCount] = useState(1);
  return (
    <>
      <div class="practice-enemies">
        {Object.values(feed.pack.enemies).map((enemy) => {
          const label = t('practice.spawn', { name: packText(enemy.name) });
          return (
            <Button
              key={enemy.id}
              class="square"
              repeats
              aria-label={label}
              onClick={() => orders.request('spawnEnemy', { class: enemy.id, count })}
              {...tooltipProps(() => label)}
            >
              <FigurePortrait of={enemy} />
            </Button>
          );
        })}
      </div>
      <Choice label={t('practice.count')} options={COUNTS} value={count} onChange={setCount} />
      <Toggle
        label={t('practice.injured')}
        value={inputState.injured.value}
        onChange={(on) => (inputState.injured.value = on)}
      />
      <Button tone="red" onClick={() => orders.request('clearField')}>
        {t('practice.clear')}
      </Button>
    </>
  );
}

export function PracticeTools(): JSX.Element {
  return (
    <section class="plate stack practice" aria-label={t('command.practice')}>
      <Tools />
    </section>
  );
}

/** The practice tools for a gamepad, which can navigate only dialogs. */
export function PracticeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="practice-dialog" title={t('command.practice')} onClose={onClose}>
      <Tools />
    </Dialog>
  );
}
