import type { Messages } from '@holdline/shared/protocol/messages';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import { powerRefusal } from '../../prediction/checks.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { powerPresses } from '../help/key-hints.tsx';
import { PowerPicture } from '../widgets/portrait.tsx';
import { Call } from './call.tsx';
import { HeroBadge } from './hero-badge.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { openingsFor } from './party-combos.ts';

const PING_MS = 5000;

interface Props {
  ping: Messages['ping'];
  onAnswer: () => void;
}

function HelpCall({ ping: { seat, x, y }, onAnswer }: Props): JSX.Element {
  const { feed, controller } = useHud();
  const canGo = useMatchSelector((predicted) => predicted.heroIfUp() !== undefined);
  function go(): void {
    controller.moveHeroTo({ x, y });
    onAnswer();
  }
  return (
    <Call
      class={`ping-call ${canGo ? 'urgent' : ''}`}
      picture={<HeroBadge seat={seat} />}
      title={t('call.help', { name: nameInSeat(feed.state, seat) })}
      hint={canGo ? t(`call.help.${device.value}`) : undefined}
      onPress={canGo ? go : undefined}
    />
  );
}

function ComboReadyCall({ ping: { seat }, onAnswer }: Props): JSX.Element {
  const { feed, controller } = useHud();
  const { pack, state } = feed;
  const { predicted } = controller.orders;
  const [me, mate] = [predicted.player, state.players.get(String(seat))];
  const title = t('call.combo', { name: nameInSeat(state, seat) });
  const openings = me && mate ? openingsFor(pack, me, mate) : [];
  const power = openings.find((each) => !powerRefusal(predicted, each)) ?? openings[0];
  if (!power) {
    const [theirs] = me && mate ? openingsFor(pack, mate, me) : [];
    const hint = theirs && t('call.combo.answer', { power: packText(theirs.name) });
    return <Call class="ping-call" picture={<HeroBadge seat={seat} />} title={title} hint={hint} />;
  }
  return (
    <Call
      class="ping-call urgent"
      picture={<PowerPicture pack={pack} of={power} />}
      title={title}
      hint={t('call.combo.open', { power: packText(power.name) })}
      presses={powerPresses(pack, power)}
      onPress={() => {
        controller.caster.choose(power);
        onAnswer();
      }}
    />
  );
}

/** Puts a teammate's latest `help` or `combo` ping into words, with what the player can do about it. */
export function PingCall(): JSX.Element | null {
  const { session } = useHud();
  const [ping, setPing] = useState<Messages['ping'] | null>(null);
  const clear = (): void => setPing(null);
  useLayoutEffect(
    () =>
      session?.onMessage('ping', (message) => message.kind && message.seat !== session.seat.peek() && setPing(message)),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(clear, PING_MS);
    return () => clearTimeout(timer);
  }, [ping]);

  if (!ping) return null;
  return ping.kind === 'help' ? (
    <HelpCall ping={ping} onAnswer={clear} />
  ) : (
    <ComboReadyCall ping={ping} onAnswer={clear} />
  );
}
