import { levelOf } from '@holdline/shared/content/pack';
import { computed, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Panels } from '../../input/commands.ts';
import { connectControls, type Controls } from '../../input/controls.ts';
import { EMPTY_OVERLAY } from '../../input/overlay.ts';
import type { MatchFeed, MatchSession } from '../../net/feed.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { CodexDialog } from '../codex/codex.tsx';
import type { Bookmark } from '../codex/entries.ts';
import { HelpDialog } from '../dialogs/help-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { pauseIfAlone } from '../session/pause-if-alone.ts';
import { DetailsDialog } from './details-dialog.tsx';
import { GiftDialog } from './gift-dialog.tsx';
import { announceGifts } from './gift-toasts.ts';
import { GoalDialog } from './goal.tsx';
import { HudContext, type HudContextValue, type Timeline } from './hud-context.ts';
import { Hud } from './hud.tsx';
import { bookmarkOf, Newcomers } from './newcomers.ts';
import { Meter } from './parts.tsx';
import { PracticeDialog } from './practice-tools.tsx';
import { PriorityDialog } from './priority-dialog.tsx';
import { PromotionDialog } from './promotion-dialog.tsx';
import { QuickChat } from './quick-chat.tsx';
import { showError } from './show-error.ts';
import { loadWatchParts } from './watch-parts.ts';
import './styles/hud.css';

const REFRESH_MS = 100;
/** The fraction of the loading bar for the battlefield's code. The rest is for its pictures. */
const CODE_FRACTION = 0.4;

interface MatchScreenProps {
  feed: MatchFeed;
  /** Absent for a replay, which takes no orders. */
  session?: MatchSession;
  timeline?: Timeline;
  /** Hides the controls, for streaming. */
  clean?: boolean;
  onMenu: () => void;
  /** Shown along the bottom. */
  children?: ComponentChildren;
}

function Loading({ fraction }: { fraction: number | null }): JSX.Element {
  if (fraction === null) {
    return (
      <div class="match-loading stack" role="alert">
        <p>{t('hud.loadFailed')}</p>
        <Button tone="gold" icon="again" onClick={() => location.reload()}>
          {t('common.retry')}
        </Button>
      </div>
    );
  }
  return (
    <div
      class="match-loading stack"
      role="progressbar"
      aria-label={t('hud.loading')}
      aria-valuenow={Math.round(fraction * 100)}
    >
      <p>{t('hud.loading')}</p>
      <Meter class="golden" fraction={fraction} />
    </div>
  );
}

/** The battlefield, with the HUD over it and every input device connected to it. */
export function MatchScreen({
  feed,
  session,
  timeline,
  clean = false,
  onMenu,
  children,
}: MatchScreenProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const menu = useRef(onMenu);
  menu.current = onMenu;
  const [context, setContext] = useState<HudContextValue | null>(null);
  const [loaded, setLoaded] = useState<number | null>(CODE_FRACTION / 4);
  const [dialog, setDialog] = useState<Exclude<keyof Panels, 'menu'> | null>(null);
  const [bookmark, setBookmark] = useState<Bookmark>();
  const [chatOpen, setChatOpen] = useState(false);
  const [practiceOpen, setPracticeOpen] = useState(false);

  useEffect(() => {
    const lifetime = new AbortController();
    const abort = lifetime.signal;
    let controls: Controls | null = null;
    const newcomers = new Newcomers(feed.pack);
    function toggle(setOpen: typeof setChatOpen, setOther: typeof setChatOpen): void {
      setOther(false);
      setOpen((open) => !open);
    }
    const panels: Panels = {
      menu: () => menu.current(),
      chat: () => toggle(setChatOpen, setPracticeOpen),
      practice: () =>
        feed.state.mode === 'practice' ? toggle(setPracticeOpen, setChatOpen) : showError(t('reason.not_practice')),
      help: () => setDialog('help'),
      team: () => setDialog('team'),
      details: () => setDialog('details'),
      promotions: () => setDialog('promotions'),
      priorities: () => setDialog('priorities'),
      goal: () => setDialog('goal'),
      codex() {
        const [introduced] = newcomers.waiting.peek();
        if (introduced) newcomers.dismiss(introduced);
        setBookmark(introduced && bookmarkOf(introduced));
        setDialog('codex');
      },
    };
    const padPanels: Panels = { ...panels, chat: () => setDialog('chat'), practice: () => setDialog('practice') };

    async function open(parent: HTMLElement): Promise<void> {
      const isWatching = !session || session.seat.peek() === null;
      const [{ createBattlefield }] = await Promise.all([
        import('../../battle/create-battlefield.ts'),
        isWatching && loadWatchParts(),
      ]);
      if (abort.aborted) return;
      const field = await createBattlefield(parent, feed, {
        overlay: () => controls?.overlay() ?? EMPTY_OVERLAY,
        reducedMotion: () => settings.reducedMotion.peek(),
        onProgress: (fraction) => setLoaded(CODE_FRACTION + fraction * (1 - CODE_FRACTION)),
      });
      if (abort.aborted) return field.destroy();
      controls = connectControls({ feed, session, field, surface: parent, panels, padPanels, showError, abort });
      session?.reportDrawn();
      const beats = signal(0);
      const { orders } = controls.controller;
      const timer = setInterval(() => {
        newcomers.look(orders.predicted);
        beats.value++;
      }, REFRESH_MS);
      const stopGifts = session && announceGifts(session);
      abort.addEventListener('abort', () => {
        clearInterval(timer);
        stopGifts?.();
        field.destroy();
      });
      setContext({
        ...controls,
        feed,
        session,
        timeline,
        panels,
        newcomers,
        refresh: computed(() => beats.value + feed.revision.value),
      });
    }

    open(surface.current as HTMLDivElement).catch((error: unknown) => {
      console.error(error);
      setLoaded(null);
    });
    return () => {
      lifetime.abort();
      setContext(null);
    };
  }, [feed, session]);

  const isReading = dialog === 'help' || dialog === 'codex';
  useEffect(() => (isReading && session ? pauseIfAlone(session) : undefined), [isReading, session]);

  const close = (): void => setDialog(null);
  return (
    <div class="match-screen">
      <div ref={surface} class="match-surface" />
      {context?.feed === feed ? (
        <HudContext.Provider value={context}>
          <Hud clean={clean} chatOpen={chatOpen} practiceOpen={practiceOpen}>
            {children}
          </Hud>
          {dialog === 'team' && <GiftDialog onClose={close} />}
          {dialog === 'chat' && session && <QuickChat session={session} onClose={close} />}
          {dialog === 'practice' && <PracticeDialog onClose={close} />}
          {dialog === 'details' && <DetailsDialog onClose={close} />}
          {dialog === 'promotions' && <PromotionDialog onClose={close} />}
          {dialog === 'priorities' && <PriorityDialog onClose={close} />}
          {dialog === 'goal' && <GoalDialog onClose={close} />}
          {dialog === 'codex' && (
            <CodexDialog
              pack={feed.pack}
              level={levelOf(feed.pack, feed.state.level)}
              openAt={bookmark}
              onClose={close}
            />
          )}
        </HudContext.Provider>
      ) : (
        <Loading fraction={loaded} />
      )}
      {dialog === 'help' && (
        <HelpDialog pack={feed.pack} isWatching={!session || session.seat.value === null} onClose={close} />
      )}
    </div>
  );
}
