import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { device } from '../input/intent.ts';
import { t } from '../strings/t.ts';
import { MatchScreen } from '../ui/hud/match-screen.tsx';
import { Button } from '../ui/kit/button.tsx';
import { Dialog } from '../ui/kit/dialog.tsx';
import { useLoaded, Waiting } from '../ui/kit/loading.tsx';
import { CopyLinkButton } from '../ui/lobby/invite.tsx';
import { NoticePage, tryAgain } from '../ui/notice-page.tsx';
import { go } from '../ui/router.ts';
import { HOME } from '../ui/routes.ts';
import { loadReplay, troubleOf, type ReplayTrouble } from './load-replay.ts';
import { ReplayControls } from './replay-controls.tsx';
import type { ReplayFeed } from './replay-feed.ts';
import './replay.css';

function Ending({ feed }: { feed: ReplayFeed }): JSX.Element | null {
  if (!useComputed(() => feed.atEnd).value) return null;
  const { phase } = feed.state;
  const ending = phase === 'won' || phase === 'lost' ? phase : 'unfinished';
  return (
    <p class={`replay-ending outlined ${ending}`} role="status">
      {t(`replay.${ending}`)}
    </p>
  );
}

function Viewer({ code, feed, onDamage }: { code: string; feed: ReplayFeed; onDamage: () => void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  function openMenu(): void {
    feed.playing.value = false;
    setMenuOpen(true);
  }
  function resume(): void {
    setMenuOpen(false);
    feed.playing.value = !feed.atEnd;
  }
  return (
    <>
      <h1 class="visually-hidden">{t('replay.title')}</h1>
      <MatchScreen feed={feed} onMenu={openMenu}>
        <ReplayControls feed={feed} onDamage={onDamage} />
      </MatchScreen>
      <Ending feed={feed} />
      {menuOpen && (
        <Dialog title={t('replay.title')} onClose={resume}>
          <Button tone="gold" icon="play" onClick={resume}>
            {t('replay.resume')}
          </Button>
          <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
          <Button icon="home" onClick={() => go(HOME)}>
            {t('common.home')}
          </Button>
          <p class="hint">{t('replay.hint')}</p>
          {device.value !== 'touch' && (
            <p class="hint">{t(device.value === 'mouse' ? 'replay.keyHint' : 'replay.padHint')}</p>
          )}
        </Dialog>
      )}
    </>
  );
}

export function ReplayScreen({ code }: { code: string }): JSX.Element {
  const { value, reload } = useLoaded(() => loadReplay(code).catch(troubleOf), [code]);
  const [troubleInPlay, setTroubleInPlay] = useState<ReplayTrouble | null>(null);
  const shown = troubleInPlay ?? value;
  if (!shown) return <Waiting />;
  if (typeof shown === 'string') {
    const remedy = shown === 'damaged' || shown === 'newer' ? null : tryAgain(reload);
    return <NoticePage title={t('replay.title')} icon="film" text={t(`replay.trouble.${shown}`)} remedy={remedy} />;
  }
  return <Viewer code={code} feed={shown} onDamage={() => setTroubleInPlay('damaged')} />;
}
