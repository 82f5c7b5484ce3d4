import { required } from '@holdline/shared/content/pack';
import { powersOf } from '@holdline/shared/rules/heroes';
import { waveAt } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useCarried } from './carried-statuses.tsx';
import { useEntityDetails } from './entity-details.ts';
import { ClassSheet, EnemySheet, PowerSheet, Sheet, StatusSheet, useSubject } from './fact-sheets.tsx';
import { describeFigure } from './facts/facts.ts';
import type { Figure } from './facts/subject.ts';
import { GoalSheets } from './goal.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { comingWave } from './numbers.ts';
import { StatList } from './stats.tsx';
import { useWhileSelected } from './while-selected.ts';

function CarriedSheets({ id, figure }: { id: number; figure: Figure }): JSX.Element {
  // Those that it was born with are on its own sheet.
  const gained = useCarried(id, figure).filter(({ status }) => !figure.effects.includes(status.id));
  return (
    <>
      {gained.map(({ tag, status, stacks }) => (
        <StatusSheet key={tag} of={status} carrier={id} stacks={stacks} />
      ))}
    </>
  );
}

function EntitySheets({ id }: { id: number }): JSX.Element | null {
  const { pack } = useHud().feed;
  const [unit, subject] = [useEntityDetails(id), useSubject(id)];
  if (!unit || !subject) return null;
  const { figure, priority, placed, healthMax, stats } = unit;
  return (
    <>
      <Sheet of={figure} facts={describeFigure(pack, { ...figure, priority }, subject, placed)}>
        <StatList stats={{ ...stats, hp: healthMax }} />
      </Sheet>
      <CarriedSheets id={id} figure={figure} />
    </>
  );
}

function OverviewSheets(): JSX.Element {
  const { feed, controller } = useHud();
  const index = useMatchSelector(comingWave);
  const wave = index === null ? undefined : waveAt(controller.orders.predicted.level, index);
  // A spectator gets the powers of the whole party.
  const heroes = useMatchSelector(({ feed: { state }, player }) =>
    (player ? [player] : [...state.players.values()]).map(({ heroClass }) => heroClass),
  );
  const powers = new Set(heroes.flatMap((hero) => powersOf(feed.pack, hero)));
  return (
    <>
      <GoalSheets />
      {wave && <h3>{t('wave.next')}</h3>}
      {wave &&
        Object.keys(wave.enemyTypes).map((id) => (
          <EnemySheet key={id} of={required(feed.pack.enemies, id)} wave={wave} />
        ))}
      <h3>{t('power.powers')}</h3>
      {[...powers].map((power) => (
        <PowerSheet key={power.id} of={power} />
      ))}
    </>
  );
}

/** The tooltips' text for any device: the class in hand, or the selection, or else the next wave and the powers. */
export function DetailsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { tool, rarity } = useHud().controller.inputState;
  const selected = useWhileSelected(onClose);
  const inHand = tool.value.kind === 'place' ? tool.value.unitClass : null;
  return (
    <Dialog class="details-dialog" title={t('command.details')} onClose={onClose}>
      {/* It takes the focus, so that the keyboard and a gamepad can scroll the dialog. */}
      <div class="stack" role="group" tabIndex={0} aria-label={t('command.details')}>
        {inHand && <ClassSheet of={inHand} rarity={rarity.value} />}
        {!inHand && (selected === null ? <OverviewSheets /> : <EntitySheets id={selected} />)}
      </div>
    </Dialog>
  );
}
