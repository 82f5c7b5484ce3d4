import { UnreadableReplay } from '@holdline/shared/replay/read';
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fetchReplay } from '../../net/api.ts';
import { loadReplay, replayErrorOf, type ReplayError } from '../../replay/load-replay.ts';
import type { ReplayFeed } from '../../replay/replay-feed.ts';
import { t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import type { Timeline } from '../hud/hud-context.ts';
import { MatchScreen } from '../hud/match-screen.tsx';
import { LoadingIndicator, useLoaded } from '../kit/loading.tsx';
import { givePassword, NoticePage, tryAgain } from '../layout/notice-page.tsx';
import { keepScreenOn } from '../session/keep-screen-on.ts';
import { ReplayControls } from './replay-controls.tsx';
import { ReplayEnding } from './replay-ending.tsx';
import { ReplayMenu } from './replay-menu.tsx';
import './replay.css';

function Viewer({ code, feed, onDamage }: { code: string; feed: ReplayFeed; onDamage: () => void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  useSignalEffect(() => (feed.playing.value ? keepScreenOn() : undefined));

  function attempt(move: () => void): void {
    try {
      move();
    } catch (error) {
      if (!(error instanceof UnreadableReplay)) throw error;
      onDamage();
    }
  }
  const timeline = useMemo(
    (): Timeline => ({
      lastState: feed.readLastState(),
      position: feed.position,
      seek: (tick) => attempt(() => feed.seek(tick)),
    }),
    [feed],
  );
  function openMenu(): void {
    feed.playing.value = false;
    setMenuOpen(true);
  }
  function resume(): void {
    setMenuOpen(false);
    feed.playing.value = !feed.atEnd;
  }
  function skip(): void {
    setMenuOpen(false);
    attempt(() => feed.seek(feed.replay.lastTick));
  }
  return (
    <>
      <h1 class="visually-hidden">{t('replay.title')}</h1>
      <MatchScreen feed={feed} timeline={timeline} onMenu={openMenu}>
        <ReplayControls feed={feed} attempt={attempt} />
      </MatchScreen>
      <ReplayEnding code={code} feed={feed} onAgain={() => attempt(() => feed.togglePlaying())} />
      {menuOpen && <ReplayMenu code={code} feed={feed} onSkip={skip} onClose={resume} />}
    </>
  );
}

export function ReplayScreen({ code }: { code: string }): JSX.Element {
  const download = (): Promise<Blob> => withPassword((password) => fetchReplay(code, password));
  const { value, reload } = useLoaded(() => download().then(loadReplay).catch(replayErrorOf), [code]);
  const [playbackError, setPlaybackError] = useState<ReplayError | null>(null);
  const shown = playbackError ?? value;
  if (!shown) return <LoadingIndicator />;
  if (typeof shown === 'string') {
    const retry = shown === 'password' ? givePassword(reload) : tryAgain(reload);
    const recovery = shown === 'damaged' || shown === 'newer' ? null : retry;
    return <NoticePage title={t('replay.title')} icon="film" text={t(`replay.error.${shown}`)} recovery={recovery} />;
  }
  return <Viewer code={code} feed={shown} onDamage={() => setPlaybackError('damaged')} />;
}
