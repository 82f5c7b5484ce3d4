import { lookup } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { MatchSession } from '../../net/feed.ts';
import { forgetSeat } from '../../storage/seats.ts';
import { t } from '../../strings/t.ts';
import { SeatHeroDialog } from '../heroes/seat-hero-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { ChatPanel } from '../widgets/chat-panel.tsx';
import { Invite } from '../widgets/invite.tsx';
import { NameField } from '../widgets/name-field.tsx';
import { AccessToggles, isHost, SeatList, TakeSeatButton } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { HeroSetup } from './hero-setup.tsx';
import { LevelSetup } from './level-setup.tsx';

function ReadyButtons({ session }: { session: MatchSession }): JSX.Element {
  const { players } = useMatchState(session);
  const me = players.get(String(session.seat.value));
  if (!me) return <TakeSeatButton big session={session} />;

  const waitingForOthers = [...players.values()].some((player) => player !== me && player.awaited);
  async function setReady(ready: boolean): Promise<void> {
    if ((await toastIfRefused(session.request('ready', { ready }))).ok && ready) playSound('ready');
  }
  return (
    <>
      <Button
        big
        data-testid="ready"
        tone={me.ready ? 'plain' : 'gold'}
        icon={me.ready ? 'clock' : waitingForOthers ? 'check' : 'play'}
        onClick={() => void setReady(!me.ready)}
      >
        {me.ready ? t('lobby.unready') : waitingForOthers ? t('lobby.ready') : t('lobby.start')}
      </Button>
      {isHost(session) && waitingForOthers && (
        <Button tone="green" icon="fast" onClick={() => void toastIfRefused(session.request('start'))}>
          {t('lobby.startAnyway')}
        </Button>
      )}
    </>
  );
}

export function LobbyScreen({ session, clean }: { session: MatchSession; clean: boolean }): JSX.Element {
  const seat = session.seat.value;
  const seated = seat !== null;
  const hero = lookup(session.pack.heroes, useMatchState(session).players.get(String(seat))?.heroClass ?? '');
  /** The seat whose hero dialog is open. */
  const [choosingFor, setChoosingFor] = useState<number | null>(null);

  // Leaving frees the seat at once. Closing the tab doesn't, because the player may have gone to share the link.
  function leave(): void {
    if (seated) {
      void session.request('leaveSeat');
      forgetSeat(session.code);
    }
    go(HOME);
  }

  return (
    <Page
      class={clean ? 'clean-lobby' : ''}
      title={seated ? t('lobby.title') : t('lobby.watching')}
      back={{ label: t('lobby.leave'), onClick: leave }}
    >
      <div class={`lobby ${hero ? 'with-hero' : ''}`}>
        <section class="panel stack lobby-players">
          <h2 class="ribbon">{t('lobby.players')}</h2>
          <SeatList session={session} onChangeHero={setChoosingFor} />
          {!clean && <NameField />}
          <AccessToggles session={session} />
        </section>
        {seated && hero && (
          <section class="panel stack lobby-hero">
            <h2 class="ribbon">{t('hero.yours')}</h2>
            <HeroSetup session={session} seat={seat} hero={hero} onCompare={() => setChoosingFor(seat)} />
          </section>
        )}
        <section class="panel stack lobby-level">
          <h2 class="ribbon">{t('lobby.level')}</h2>
          <LevelSetup session={session} />
        </section>
        {!clean && (
          <>
            <section class="panel lobby-invite">
              <h2 class="ribbon">{t('invite.title')}</h2>
              <Invite code={session.code} />
            </section>
            <div class="plate lobby-chat">
              <ChatPanel session={session} />
            </div>
            <div class="lobby-actions">
              <ReadyButtons session={session} />
            </div>
          </>
        )}
      </div>
      {choosingFor !== null && (
        <SeatHeroDialog session={session} seat={choosingFor} onClose={() => setChoosingFor(null)} />
      )}
    </Page>
  );
}
