import { UnreadableReplay } from '@holdline/shared/replay/read';
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../strings/t.ts';
import { MatchScreen } from '../ui/hud/match-screen.tsx';
import { useLoaded, Waiting } from '../ui/kit/loading.tsx';
import { givePassword, NoticePage, tryAgain } from '../ui/notice-page.tsx';
import { keepAwake } from '../ui/wake-lock.ts';
import { loadReplay, troubleOf, type ReplayTrouble } from './load-replay.ts';
import { ReplayControls } from './replay-controls.tsx';
import { ReplayEnding } from './replay-ending.tsx';
import type { ReplayFeed } from './replay-feed.ts';
import { ReplayMenu } from './replay-menu.tsx';
import './replay.css';

function Viewer({ code, feed, onDamage }: { code: string; feed: ReplayFeed; onDamage: () => void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  useSignalEffect(() => (feed.playing.value ? keepAwake() : undefined));

  function attempt(move: () => void): void {
    try {
      move();
    } catch (error) {
      if (!(error instanceof UnreadableReplay)) throw error;
      onDamage();
    }
  }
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
      <MatchScreen feed={feed} onMenu={openMenu}>
        <ReplayControls feed={feed} attempt={attempt} />
      </MatchScreen>
      <ReplayEnding code={code} feed={feed} onAgain={() => attempt(() => feed.togglePlaying())} />
      {menuOpen && <ReplayMenu code={code} feed={feed} onSkip={skip} onClose={resume} />}
    </>
  );
}

export function ReplayScreen({ code }: { code: string }): JSX.Element {
  const { value, reload } = useLoaded(() => loadReplay(code).catch(troubleOf), [code]);
  const [troubleInPlay, setTroubleInPlay] = useState<ReplayTrouble | null>(null);
  const shown = troubleInPlay ?? value;
  if (!shown) return <Waiting />;
  if (typeof shown === 'string') {
    const retry = shown === 'password' ? givePassword(reload) : tryAgain(reload);
    const remedy = shown === 'damaged' || shown === 'newer' ? null : retry;
    return <NoticePage title={t('replay.title')} icon="film" text={t(`replay.trouble.${shown}`)} remedy={remedy} />;
  }
  return <Viewer code={code} feed={shown} onDamage={() => setTroubleInPlay('damaged')} />;
}
