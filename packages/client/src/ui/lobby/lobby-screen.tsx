import { lookup } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { MatchSession } from '../../net/feed.ts';
import { forgetSeat } from '../../storage/seats.ts';
import { packText, t } from '../../strings/t.ts';
import { BoonOffer, seatBoons } from '../expedition/boon-offer.tsx';
import { boonsIn } from '../expedition/boons.tsx';
import { RunStatus } from '../expedition/trail.tsx';
import { SeatHeroDialog } from '../heroes/seat-hero-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { Page } from '../layout/page.tsx';
import { AudienceSetup } from '../moderation/audience-setup.tsx';
import { TeamNotice } from '../moderation/team-notice.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { ChatPanel } from '../widgets/chat-panel.tsx';
import { Invite } from '../widgets/invite.tsx';
import { NameField } from '../widgets/name-field.tsx';
import { AccessToggles, isHost, SeatList, TakeSeatButton } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { DelayedLobby } from './delayed-lobby.tsx';
import { DraftTools } from './draft-tools.tsx';
import { HeroSetup } from './hero-setup.tsx';
import { LevelSetup } from './level-setup.tsx';

function ReadyButtons({ session }: { session: MatchSession }): JSX.Element {
  const { players, stage, tournament, tournamentStarted } = useMatchState(session);
  const me = players.get(String(session.seat.value));
  if (!me) return <TakeSeatButton big session={session} />;

  const waitsForOrganiser = tournament !== '' && !tournamentStarted;
  const waitingForOthers = waitsForOrganiser || [...players.values()].some((player) => player !== me && player.awaited);
  const [defaultBoon] = me.pick ? [] : boonsIn(session.pack, me.offer);
  const start = stage > 0 ? t('draft.start', { stage }) : t('lobby.start');
  async function setReady(ready: boolean): Promise<void> {
    if ((await toastIfRefused(session.request('ready', { ready }))).ok && ready) playSound('ready');
  }
  return (
    <>
      <Button
        big
        class={defaultBoon || waitsForOrganiser ? 'no-pick' : ''}
        data-testid="ready"
        tone={me.ready || defaultBoon ? 'plain' : 'gold'}
        icon={defaultBoon ? undefined : me.ready ? 'clock' : waitingForOthers ? 'check' : 'play'}
        onClick={() => void setReady(!me.ready)}
      >
        {me.ready ? t('lobby.unready') : waitingForOthers ? t('lobby.ready') : start}
        {waitsForOrganiser && !defaultBoon && <small class="hint">{t('lobby.ready.organiser')}</small>}
        {defaultBoon && <small>{t('draft.noPick', { boon: packText(defaultBoon.name) })}</small>}
      </Button>
      {isHost(session) && !tournament && waitingForOthers && (
        <Button tone="green" icon="fast" onClick={() => void toastIfRefused(session.request('start'))}>
          {t('lobby.startAnyway')}
        </Button>
      )}
    </>
  );
}

/** The lobby of a match, which in an expedition is the draft before a stage. */
export function LobbyScreen({ session, clean }: { session: MatchSession; clean: boolean }): JSX.Element {
  const { pack } = session;
  const { players, stage, stageLevels, daily, delay } = useMatchState(session);
  const seat = session.seat.value;
  const seated = seat !== null;
  const me = players.get(String(seat));
  const hero = lookup(pack.heroes, me?.heroClass ?? '');
  const isDraft = stage > 0;
  const hasOffer = seated && Boolean(me?.offer.length);
  /** The seat whose hero dialog is open. */
  const [choosingFor, setChoosingFor] = useState<number | null>(null);

  if (!seated && delay > 0 && players.size === 0) return <DelayedLobby {...{ session, clean }} />;

  // Leaving frees the seat at once. Closing the tab doesn't, because the player may have gone to share the link.
  // A run that is under way keeps its seats, as a battle does.
  const keepsSeat = seated && stage > 1;
  function leave(): void {
    if (seated && !keepsSeat) {
      void session.request('leaveSeat');
      forgetSeat(session.code);
    }
    go(HOME);
  }

  const title = t(!isDraft ? 'lobby.title' : daily ? 'run.daily' : 'mode.expedition');
  const layout = isDraft ? 'draft' : hero ? 'with-hero' : '';
  return (
    <Page
      class={clean ? 'clean-lobby' : ''}
      title={seated ? title : t('lobby.watching')}
      back={{ label: t(keepsSeat ? 'draft.later' : 'lobby.leave'), onClick: leave }}
    >
      <TeamNotice session={session} clean={clean} />
      <div class={`lobby ${layout}`}>
        {isDraft && (
          <div class="panel draft-status">{!session.isLoadingPack.value && <RunStatus feed={session} />}</div>
        )}
        {hasOffer && (
          <section class="panel stack draft-offer">
            <h2 class="ribbon">{t('draft.pick')}</h2>
            <BoonOffer session={session} seat={seat} />
          </section>
        )}
        <section class="panel stack lobby-players">
          <h2 class="ribbon">{t('lobby.players')}</h2>
          <SeatList
            session={session}
            onChangeHero={setChoosingFor}
            detail={isDraft ? (player) => seatBoons(pack, player) : undefined}
          />
          {!clean && !isDraft && <NameField />}
          {!isDraft && <AccessToggles session={session} />}
          {(!isDraft || !isHost(session)) && <AudienceSetup session={session} />}
        </section>
        {seated && hero && !isDraft && (
          <section class="panel stack lobby-hero">
            <h2 class="ribbon">{t('hero.yours')}</h2>
            <HeroSetup session={session} seat={seat} hero={hero} onCompare={() => setChoosingFor(seat)} />
          </section>
        )}
        <section class="panel stack lobby-level">
          <h2 class="ribbon">{isDraft ? t('run.stageOf', { stage, count: stageLevels.length }) : t('lobby.level')}</h2>
          <LevelSetup session={session} />
        </section>
        {!clean && (
          <>
            {isDraft ? (
              <DraftTools session={session} onHero={hero && (() => setChoosingFor(seat))} />
            ) : (
              <section class="panel lobby-invite">
                <h2 class="ribbon">{t('invite.title')}</h2>
                <Invite session={session} />
              </section>
            )}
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
