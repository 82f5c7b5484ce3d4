import type { JSX } from 'preact';
import { Toasts } from '../kit/toasts.tsx';
import { Banners } from './announcements.tsx';
import { BossBars } from './boss-bars.tsx';
import { ChatPreview } from './chat-drawer.tsx';
import { ComboCalls, ComboWaits } from './combo-calls.tsx';
import { ComboProgress } from './combo-progress.tsx';
import { DownCalls } from './down-calls.tsx';
import { HeroToast } from './hero-toast.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { NewcomerLine } from './newcomer-card.tsx';
import type { Newcomer } from './newcomers.ts';
import { PingCall } from './ping-call.tsx';
import { PowerNotice } from './power-notice.tsx';
import { SeatOffer } from './seat-offer.tsx';
import { SignalCall } from './signal-call.tsx';
import { StandingNotice } from './standing-notice.tsx';
import { ToolPrompt } from './tool-prompt.tsx';
import { Tutorial } from './tutorial.tsx';
import { PauseBanner, Votes } from './votes.tsx';
import { WaitingNotices } from './waiting-notices.tsx';

interface Props {
  clean: boolean;
  chatOpen: boolean;
  newcomer?: Newcomer;
}

/** The HUD's messages, most urgent first. A small screen shows only the first. */
export function MessageLine({ clean, chatOpen, newcomer }: Props): JSX.Element {
  const { session, controller } = useHud();
  const hasTutorial = useMatchSelector(({ feed }) => feed.state.mode !== 'practice');
  const playing = controller.isPlayer && !clean;
  return (
    <div class="hud-line">
      {playing && <ComboProgress />}
      <Toasts />
      <WaitingNotices />
      <Votes />
      {session && <PauseBanner />}
      <div class="calls" role="status" aria-atomic="false">
        {playing && <SignalCall />}
        <ComboCalls />
        <DownCalls />
        <ComboWaits />
        <PingCall />
        <HeroToast />
      </div>
      <Banners />
      {playing && hasTutorial && <Tutorial />}
      {playing && <ToolPrompt />}
      {session && !clean && !chatOpen && <ChatPreview session={session} />}
      <BossBars />
      {session && !clean && !playing && <SeatOffer />}
      {newcomer && <NewcomerLine key={newcomer.id} of={newcomer} />}
      <PowerNotice />
      <StandingNotice />
    </div>
  );
}
