import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { LiveSession } from '../../net/session.ts';
import { runGoesOn } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { Trail } from '../expedition/trail.tsx';
import { GraphsButton } from '../graphs/lazy-graphs.tsx';
import { HeroButton } from '../heroes/hero-button.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { CopyRunButton, ReplayButtons, resultTitle, ResultView } from '../result/result-view.tsx';
import { useRunResult } from '../result/use-run-result.ts';
import { enterMatch, goToRematch } from '../session/current-match.ts';
import { outcomeOf } from '../session/outcome.ts';
import { sameSettings } from '../session/same-settings.ts';
import { openLobby, playAlone } from '../session/start-match.ts';
import { ChatPanel } from '../widgets/chat-panel.tsx';
import { PeopleButton } from '../widgets/people-view.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

/** The result is delayed, so that players see the last hit and don't press its buttons by accident. */
const REVEAL_MS = 1200;
/** The streaming view has no buttons, so it follows the players to their rematch after this delay. */
const FOLLOW_MS = 3000;

function isAlone({ state, seat }: LiveSession): boolean {
  return [...state.players.values()].every((player) => player.bot || player.seat === seat.value);
}

/** `goesOn` is true between two stages of a run, when the server has yet to name the next. */
function NextMatchButtons({ session, goesOn }: { session: LiveSession; goesOn: boolean }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { level, mode, phase } = session.state;
  const isRun = mode === 'expedition';
  const hasNext = phase === 'won' && mode === 'campaign' && level < session.pack.levels.length;

  async function play(nextLevel: number): Promise<void> {
    // A draft is never skipped.
    const atOnce = isAlone(session) && !isRun;
    if (session.status.peek() === 'closed') {
      if (goesOn) return enterMatch({ screen: 'join', code: session.code });
      return (atOnce ? playAlone : openLobby)({ ...sameSettings(session.state), level: nextLevel });
    }
    setAsking(true);
    const answer = await toastIfRefused(session.request('rematch', { level: nextLevel }));
    setAsking(false);
    if (answer.ok && session.status.peek() !== 'closed') goToRematch(session, answer.code, { atOnce });
  }

  if (isRun) {
    return (
      <Button
        big
        autofocus
        tone="gold"
        icon={goesOn ? 'next' : 'again'}
        disabled={asking}
        onClick={() => void play(level)}
      >
        {t(goesOn ? 'run.result.next' : 'run.result.again')}
      </Button>
    );
  }
  return (
    <>
      {hasNext && (
        <Button big tone="gold" icon="next" disabled={asking} onClick={() => void play(level + 1)}>
          {t('result.nextLevel')}
        </Button>
      )}
      <Button big tone={hasNext ? 'green' : 'gold'} icon="again" disabled={asking} onClick={() => void play(level)}>
        {t('result.playAgain')}
      </Button>
      {/* A party chooses in its next lobby. */}
      {isAlone(session) && <HeroButton pack={session.pack} />}
    </>
  );
}

interface ResultProps {
  session: LiveSession;
  clean: boolean;
  /** True if the player has closed the dialog to look at the map. */
  dismissed: boolean;
  setDismissed: (dismissed: boolean) => void;
}

export function ResultDialog({ session, clean, dismissed, setDismissed }: ResultProps): JSX.Element | null {
  const { rematch, stage, spectators, tournament } = useMatchState(session);
  const [revealed, setRevealed] = useState(false);
  const live = outcomeOf(session);
  const goesOn = runGoesOn(live?.run, live?.outcome);
  const wholeRun = useRunResult(session.code, revealed && stage > 0 && !goesOn);
  // The graphs have a button here, so that they don't push the others out of sight.
  const outcome = wholeRun ? { ...wholeRun, history: undefined } : live;
  useEffect(() => {
    const timer = setTimeout(() => {
      setRevealed(true);
      if (outcome?.outcome === 'won') playSound('star');
    }, REVEAL_MS);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (!rematch) return;
    if (!clean) return goesOn ? undefined : playSound('ready');
    const timer = setTimeout(() => goToRematch(session, rematch, { clean }), FOLLOW_MS);
    return () => clearTimeout(timer);
  }, [rematch]);

  if (!outcome || !revealed) return null;
  const seated = session.seat.value !== null;
  const hasChat = !clean && session.status.value !== 'closed' && (!seated || !isAlone(session));
  const followLabel = goesOn
    ? t(seated ? 'run.result.next' : 'run.result.follow', { stage: stage + 1 })
    : t(seated ? 'result.joinRematch' : 'result.watchRematch');
  if (dismissed) {
    return (
      <Button class="result-return" big tone="gold" icon="trophy" onClick={() => setDismissed(false)}>
        {t('result.title')}
      </Button>
    );
  }
  return (
    <Dialog
      class={`wide result-dialog ${outcome.outcome} ${hasChat ? 'with-chat' : ''}`}
      title={resultTitle(outcome)}
      onClose={clean ? undefined : () => setDismissed(true)}
    >
      <ResultView outcome={outcome} pack={session.pack}>
        {goesOn && <Trail feed={session} />}
      </ResultView>
      {!clean && (
        <>
          {!rematch && !seated && <p class="hint result-note">{t('result.spectatorWaits')}</p>}
          {goesOn && seated && session.saving.value && <p class="hint result-note">{t('run.result.saved')}</p>}
          <div class="button-row result-next" aria-live="polite">
            {rematch ? (
              <Button big autofocus={stage > 0} tone="gold" icon="next" onClick={() => goToRematch(session, rematch)}>
                {followLabel}
              </Button>
            ) : (
              seated && <NextMatchButtons session={session} goesOn={goesOn} />
            )}
            <Button class="result-home" icon="home" onClick={() => go(HOME)}>
              <span>{t('common.home')}</span>
            </Button>
          </div>
          {hasChat && (
            <div class="plate result-chat">
              <ChatPanel session={session} />
            </div>
          )}
          <div class="button-row result-links">
            {tournament && (
              <Button tone="blue" icon="trophy" onClick={() => go({ screen: 'tournament', id: tournament })}>
                {t('result.standings')}
              </Button>
            )}
            <GraphsButton state={session.state} />
            {stage === 0 && <ReplayButtons code={session.code} />}
            {wholeRun && <CopyRunButton code={session.code} />}
            {/* The chat has this button too. */}
            {!hasChat && spectators > 0 && session.status.value !== 'closed' && <PeopleButton />}
          </div>
        </>
      )}
    </Dialog>
  );
}
