import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { goalOfHero } from '@holdline/shared/rules/way';
import type { JSX } from 'preact';
import { device } from '../../input/input-state.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { rescueFraction } from '../../prediction/rescue.ts';
import { isDown } from '../../prediction/unit-options.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Call } from './call.tsx';
import { HeroBadge } from './hero-badge.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { secondsUntil } from './numbers.ts';

interface Fallen {
  seat: number;
  name: string;
  at: Point;
  seconds: number;
  rescue?: { name: string; isMine: boolean; fraction: number };
  /** What the player's own hero is doing about it. It is `unable` for a spectator, and while it is down itself. */
  response: 'unable' | 'none' | 'going';
}

function responseTo(predicted: PredictedState, fallen: Point): Fallen['response'] {
  const own = predicted.heroIfUp();
  if (!own) return 'unable';
  const goal = goalOfHero(predicted.level, own);
  const { rescueRadius } = predicted.feed.pack.rules.hero;
  return goal && distanceBetween(goal, fallen) <= rescueRadius ? 'going' : 'none';
}

/** The heroes that are down. The player's own comes first, and then the one that has longest to wait. */
function fallenOf(predicted: PredictedState): Fallen[] {
  const { feed } = predicted;
  const { pack, state } = feed;
  const rank = ({ seat, seconds }: Fallen): number => (seat === predicted.seat ? Number.MAX_SAFE_INTEGER : seconds);
  return [...state.players.values()]
    .flatMap(({ seat, hero: id }): Fallen | [] => {
      const hero = predicted.entity(id);
      if (!hero || !isDown(hero)) return [];
      const rescuer = predicted.entity(hero.rescuer ?? null);
      const at = { x: hero.x, y: hero.y };
      return {
        ...{ seat, at, name: nameInSeat(state, seat), seconds: secondsUntil(predicted, hero.returnTick ?? 0) },
        response: responseTo(predicted, at),
        rescue: rescuer && {
          name: nameInSeat(state, rescuer.owner),
          isMine: rescuer.owner === predicted.seat,
          fraction: Number(rescueFraction(pack.rules.hero, hero.raisedTick ?? 0, feed.tick()).toFixed(2)),
        },
      };
    })
    .sort((a, b) => rank(b) - rank(a));
}

function OwnFall({ of: { seat, at, seconds, rescue } }: { of: Fallen }): JSX.Element {
  const { controller } = useHud();
  const hasTeam = useMatchSelector(({ feed }) => feed.state.players.size > 1);
  const call = { class: 'hero-down own', picture: <HeroBadge seat={seat} />, title: t('down.own'), seconds };
  if (!hasTeam) return <Call {...call} />;
  if (rescue) return <Call {...call} hint={t('down.raisingYou', { name: rescue.name })} fraction={rescue.fraction} />;
  return (
    <Call {...call} hint={t('down.build')}>
      <Button tone="gold" onClick={() => controller.pingAt(at, 'help')}>
        {t('down.call')} <Hotkey command="pingHelp" />
      </Button>
    </Call>
  );
}

function friendHint({ rescue, response }: Fallen): string | undefined {
  if (rescue) return rescue.isMine ? t('down.raising') : t('down.raisedBy', { name: rescue.name });
  if (response === 'unable') return undefined;
  return response === 'going' ? t('down.going') : t(`down.go.${device.value}`);
}

function FriendFall({ of: fallen }: { of: Fallen }): JSX.Element {
  const { controller } = useHud();
  const { seat, name, at, seconds, rescue, response } = fallen;
  const canGo = !rescue && response === 'none';
  return (
    <Call
      class={`hero-down ${canGo ? 'urgent' : ''}`}
      picture={<HeroBadge seat={seat} />}
      title={t('down.friend', { name })}
      hint={friendHint(fallen)}
      seconds={seconds}
      fraction={rescue?.fraction}
      onPress={canGo ? () => controller.moveHeroTo(at) : undefined}
    />
  );
}

/** Each hero that is down: the time until it returns, what the player can do, and how its rescue is going. */
export function DownCalls(): JSX.Element {
  const own = useHud().controller.orders.predicted.seat;
  return (
    <>
      {useMatchSelector(fallenOf).map((fallen) =>
        fallen.seat === own ? <OwnFall key={fallen.seat} of={fallen} /> : <FriendFall key={fallen.seat} of={fallen} />,
      )}
    </>
  );
}
