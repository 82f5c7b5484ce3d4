import type { JSX } from 'preact';
import { isUnarmed } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { CarriedStatuses } from './carried-statuses.tsx';
import { useEntityDetails } from './entity-details.ts';
import { FactList } from './fact-list.tsx';
import { useSubject } from './fact-sheets.tsx';
import { describeFigure } from './facts/facts.ts';
import { isEnemyClass, isHeroClass, type Figure } from './facts/subject.ts';
import { FigurePortrait } from './figure-portrait.tsx';
import { HealthBar } from './health-bar.tsx';
import { useHud } from './hud-context.ts';
import { StatList } from './stats.tsx';
import { tooltipProps } from './tooltip.tsx';
import { UnitCommands } from './unit-commands.tsx';

/** What an enemy or a trap does. It takes the room that a unit's commands would. */
function About({ id, of }: { id: number; of: Figure }): JSX.Element {
  const { pack } = useHud().feed;
  return (
    <div class="about">
      <p>{packText(of.description)}</p>
      <FactList
        facts={describeFigure(pack, of, useSubject(id) ?? { side: isEnemyClass(of) ? 'enemy' : 'player' }, false)}
      />
    </div>
  );
}

/** The selected defender or enemy. */
export function Inspector({ id }: { id: number }): JSX.Element | null {
  const { feed, controller, panels } = useHud();
  const unit = useEntityDetails(id);
  if (!unit) return null;
  const { figure } = unit;
  const unarmed = isUnarmed(feed.pack, figure);
  const stats = unarmed ? { ...unit.stats, atk: undefined, atkInterval: undefined, range: undefined } : unit.stats;

  return (
    <section class="plate inspector" aria-label={t('unit.selected')} data-unit={id}>
      <header>
        <button
          type="button"
          class="open-details"
          aria-label={t('command.details')}
          onClick={panels.details}
          {...tooltipProps(() => (
            <p>
              {t('command.details')} <Hotkey command="details" />
            </p>
          ))}
        >
          <FigurePortrait of={figure} level={unit.level} />
          <Icon name="info" />
        </button>
        <div class="grow">
          <h2 class="clip">{packText(figure.name)}</h2>
          <p class="row">
            <span class="unit-level">{t('unit.level', { level: unit.level })}</span>
            {!isHeroClass(figure) && (
              <span>
                <Icon name="star" label={t('dock.rarity')} />
                {unit.rarity}
              </span>
            )}
            {unit.ownerName && (
              <span class="clip">
                <SeatMark seat={unit.owner} /> <bdi>{unit.ownerName}</bdi>
              </span>
            )}
          </p>
        </div>
        <IconButton tone="quiet" icon="close" label={t('common.close')} onClick={() => controller.select(null)} />
      </header>
      <HealthBar of={unit} hostile={isEnemyClass(figure)} />
      <StatList stats={stats} />
      <CarriedStatuses id={id} figure={figure} />
      {!isEnemyClass(figure) && <UnitCommands id={id} unitClass={figure} unit={unit} />}
      {(isEnemyClass(figure) || (unarmed && !unit.placed)) && <About id={id} of={figure} />}
    </section>
  );
}
