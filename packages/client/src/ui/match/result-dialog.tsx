import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { LiveSession } from '../../net/session.ts';
import { t } from '../../strings/t.ts';
import { openLobby } from '../home/starting.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { explain } from '../kit/toasts.tsx';
import { rememberSeat } from '../memory/seats.ts';
import { go } from '../router.ts';
import { HOME } from '../routes.ts';
import { savedSeatOf } from './attending.ts';
import { outcomeOf } from './outcome.ts';
import { ReplayButtons, resultTitle, ResultView } from './result-view.tsx';
import { useMatchState } from './use-match-state.ts';

/** Long enough to see the last blow, and for a hand that was still playing to stop. */
const REVEAL_MS = 1200;
/** Those who didn't ask for the rematch get a moment more with the scores. */
const FOLLOW_MS = 3000;

function followRematch(session: LiveSession, code: string, clean: boolean): void {
  const token = session.token.peek();
  if (token) rememberSeat({ ...savedSeatOf(session, token), code, wave: null, ended: false });
  go({ screen: token ? 'join' : 'watch', code, clean }, { replace: true });
}

function NextMatchButtons({ session }: { session: LiveSession }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { level, mode, difficulty, phase } = session.state;
  const hasNext = phase === 'won' && mode === 'campaign' && level < session.pack.levels.length;

  async function play(nextLevel: number): Promise<void> {
    if (session.status.peek() === 'closed') return openLobby({ level: nextLevel, mode, difficulty });
    setAsking(true);
    const answer = await explain(session.request('rematch', { level: nextLevel }));
    setAsking(false);
    if (answer.ok && session.status.peek() !== 'closed') followRematch(session, answer.code, false);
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
    </>
  );
}

interface ResultProps {
  session: LiveSession;
  clean: boolean;
  /** It has been closed, for a look at the map. */
  aside: boolean;
  setAside: (aside: boolean) => void;
}

export function ResultDialog({ session, clean, aside, setAside }: ResultProps): JSX.Element | null {
  const { rematch } = useMatchState(session);
  const outcome = outcomeOf(session);
  const [revealed, setRevealed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setRevealed(true);
      if (outcome?.outcome === 'won') playSound('star');
    }, REVEAL_MS);
    return () => clearTimeout(timer);
  }, []);

  // Someone who opens the link later came for this result, and moves on only by choice.
  const cameLate = useRef(rematch !== '').current;
  useEffect(() => {
    if (!rematch || (cameLate && !clean)) return;
    const timer = setTimeout(() => followRematch(session, rematch, clean), FOLLOW_MS);
    return () => clearTimeout(timer);
  }, [rematch]);

  if (!outcome || !revealed) return null;
  if (aside) {
    return (
      <Button class="result-return" big tone="gold" icon="trophy" onClick={() => setAside(false)}>
        {t('result.title')}
      </Button>
    );
  }
  return (
    <Dialog
      class={`wide result-dialog ${outcome.outcome}`}
      title={resultTitle(outcome)}
      onClose={clean ? undefined : () => setAside(true)}
    >
      <ResultView outcome={outcome} />
      {!clean && (
        <>
          <div class="button-row">
            {rematch && (
              <Button big tone="gold" icon="next" onClick={() => followRematch(session, rematch, clean)}>
                {cameLate ? t('result.joinRematch') : t('result.following')}
              </Button>
            )}
            {!rematch && session.seat.value !== null && <NextMatchButtons session={session} />}
            {!rematch && session.seat.value === null && <p class="hint">{t('result.spectatorWaits')}</p>}
          </div>
          <div class="button-row">
            <ReplayButtons code={session.code} />
            <Button icon="home" onClick={() => go(HOME)}>
              {t('common.home')}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
