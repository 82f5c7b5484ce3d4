import { defenderClass, lookup, required } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { seatStyle } from '../../../battle/common/seat-styles.ts';
import type { WatchCamera } from '../../../input/watch-camera.ts';
import { PredictedState } from '../../../prediction/predicted-state.ts';
import { packText, t } from '../../../strings/t.ts';
import { FigurePortrait } from '../figure-portrait.tsx';
import { useHud, useMatchSelector } from '../hud-context.ts';
import { waitUntil } from '../numbers.ts';
import { Cooldown } from '../parts.tsx';
import { PowerIcon, RageMeter } from '../power-dock.tsx';
import { membersOf, MemberSummary, type Member } from '../team.tsx';

function PlayerBoard({ of: member, camera }: { of: Member; camera: WatchCamera }): JSX.Element {
  const { feed, controller } = useHud();
  const { pack } = feed;
  const { rage, powers, units, isFollowed } = useMatchSelector(() => {
    const theirs = new PredictedState(feed, member.seat);
    return {
      isFollowed: camera.view === member.seat,
      rage: theirs.rage(),
      powers: theirs.powers().map((power) => ({
        id: power.id,
        short: theirs.rage() < theirs.rageCost(power),
        wait: waitUntil(theirs, theirs.powerReadyTick(power), power.cooldown),
      })),
      units: [theirs.hero() ?? [], theirs.placedUnits()].flat().map((unit) => ({
        id: unit.id,
        classId: unit.class,
        wait: waitUntil(
          theirs,
          theirs.skillReadyTick(unit),
          lookup(pack.skills, theirs.classOf(unit).skill ?? '')?.cooldown ?? 0,
        ),
      })),
    };
  });
  const board = useRef<HTMLLIElement>(null);
  // A phone has room for only one or two boards.
  useEffect(
    () => void (isFollowed && board.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })),
    [isFollowed],
  );
  return (
    <li
      ref={board}
      class={`plate board ${isFollowed ? 'followed' : ''}`}
      style={{ '--seat': seatStyle(member.seat).colour }}
      onClick={({ target }) => (target as Element).closest('button') ?? camera.choose(member.seat)}
    >
      <MemberSummary of={member} />
      <div class="row board-powers">
        <RageMeter rage={rage} />
        {powers.map(({ id, short, wait }) => {
          const power = required(pack.powers, id);
          return (
            <span key={id} class={`medal ${short ? 'unready' : ''}`} title={packText(power.name)}>
              <PowerIcon of={power} />
              <Cooldown wait={wait} />
            </span>
          );
        })}
      </div>
      <div class="board-units">
        {units.length === 0 && <small>{t('watch.noUnits')}</small>}
        {units.map(({ id, classId, wait }) => {
          const unitClass = defenderClass(pack, classId);
          return (
            unitClass && (
              <button
                key={id}
                type="button"
                class="medal"
                aria-label={packText(unitClass.name)}
                aria-pressed={id === controller.inputState.selected.value}
                onClick={() => controller.select(id)}
              >
                <FigurePortrait of={unitClass} />
                <Cooldown wait={wait} />
              </button>
            )
          );
        })}
      </div>
    </li>
  );
}

/** Every player's credits, Rage, cooldowns, hero and units. A press on one follows them. */
export function WatchDock({ camera }: { camera: WatchCamera }): JSX.Element {
  return (
    <ul class="watch-dock" aria-label={t('team.team')}>
      {useMatchSelector(membersOf).map((member) => (
        <PlayerBoard key={member.seat} of={member} camera={camera} />
      ))}
    </ul>
  );
}
