import { levelOf } from '@holdline/shared/content/pack';
import { computed, effect, untracked } from '@preact/signals';
import { playSound } from '../../audio/audio.ts';
import { fetchInfo, packIdOf } from '../../net/api.ts';
import { chatLogOf } from '../../net/chat-log.ts';
import type { CloseReason, LiveSession } from '../../net/session.ts';
import { recordMet } from '../../storage/met.ts';
import { recordOutcome } from '../../storage/progress.ts';
import { forgetSeat, rememberSeat, type OwnMatch } from '../../storage/seats.ts';
import { settings } from '../../storage/settings.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { toast, toastIfRefused } from '../kit/toasts.tsx';
import { go, route } from '../navigation/router.ts';
import { reportActivity } from './activity.ts';
import { askForRememberedHero } from './ask-for-hero.ts';
import { keepScreenOn } from './keep-screen-on.ts';
import { outcomeOf, runStageOf } from './outcome.ts';
import { saveRematch } from './party.ts';

/** After these, the seat is no longer this player's. */
const SEAT_GONE: readonly (CloseReason | null)[] = [
  'farewell.kicked',
  'refusal.kicked',
  'farewell.closed_by_admin',
  'farewell.kicked_by_admin',
  'farewell.banned',
];

const NOTICE_MS = 12_000;
const HOST_NOTICE_MS = 6000;

/** Calls `react` now, and again whenever what `read` gives has changed. */
function whenChanged(read: () => unknown, react: () => void): () => void {
  return computed(read).subscribe(react);
}

function ownMatchOf(session: LiveSession, token: string): OwnMatch {
  const { level, phase, wave, mode, difficulty, players, homeHp, homeHpMax } = session.state;
  const teammates = [...players.values()].filter(({ seat, vacant }) => seat !== session.seat.value && !vacant);
  const ended = phase === 'won' || phase === 'lost';
  return {
    ...{ code: session.code, token, mode, difficulty, ended, unseen: false },
    // While a new pack is on its way, the old one may have no such level.
    levelName: levelOf(session.pack, session.isLoadingPack.value ? 1 : level).name,
    packId: session.state.packId,
    wave: phase === 'lobby' ? null : wave,
    run: runStageOf(session.state),
    challenge: outcomeOf(session)?.challenge,
    party: teammates.map(({ name, bot }) => ({ name, bot })),
    ...(ended && { outcome: { outcome: phase, homeHp, homeHpMax } }),
  };
}

function syncStoredSeat(session: LiveSession): () => void {
  let held = false;
  const summary = (): string => {
    void session.revision.value;
    const token = session.token.value;
    return JSON.stringify([token && ownMatchOf(session, token), session.state.rematch, session.closeReason.value]);
  };
  return whenChanged(summary, () => {
    const token = session.token.value;
    const closeReason = session.closeReason.value;
    if (held && (!token || SEAT_GONE.includes(closeReason))) forgetSeat(session.code);
    held = token !== null && !closeReason;
    if (!token || closeReason) return;
    rememberSeat({ ...ownMatchOf(session, token), playedAt: Date.now() });
    if (session.state.rematch) saveRematch(session.code, session.state.rematch);
    const outcome = outcomeOf(session);
    if (outcome) recordOutcome(outcome);
  });
}

/** Keeps the route in step with the player's role, so that a reload rejoins as a player or a spectator correctly. */
function syncRoute(session: LiveSession): () => void {
  return session.seat.subscribe((seat) => {
    const screen = seat === null ? 'watch' : 'join';
    const { code } = session;
    const current = route.value;
    if ('code' in current && current.code === code && current.screen !== screen)
      go({ screen, code }, { replace: true });
  });
}

function syncName(session: LiveSession): () => void {
  let sent = settings.name.peek();
  return effect(() => {
    const name = settings.name.value;
    if (name !== sent) untracked(() => void toastIfRefused(session.request('rename', { name })));
    sent = name;
  });
}

/** A spectator who takes a seat in the lobby gets their hero, as a player does on joining. */
function syncHero(session: LiveSession): () => void {
  let wasSeated = session.seat.peek() !== null;
  return session.seat.subscribe((seat) => {
    if (seat !== null && !wasSeated) void askForRememberedHero(session);
    wasSeated = seat !== null;
  });
}

/** Another pack has other heroes, so the player's own is asked for again, and the host's guests are told why. */
function followPack(session: LiveSession): () => void {
  let known = session.pack;
  return whenChanged(
    () => session.pack,
    async () => {
      const { pack, state } = session;
      if (pack === known) return;
      known = pack;
      if (session.seat.value === null) return;
      void askForRememberedHero(session);
      if (session.seat.value === state.hostSeat) return;
      const listed = (await fetchInfo().catch(() => null))?.packs.find(({ id }) => id === packIdOf(pack));
      if (listed) toast(t('packs.changed', { name: listed.name }), 'info', HOST_NOTICE_MS);
    },
  );
}

/** The codex lists the boons that a player's party has held, those offered to them, and the twists that they have faced. */
function recordBoons(session: LiveSession): () => void {
  const known = (): string[] => {
    const { players, twist } = session.state;
    const player = players.get(String(session.seat.value));
    const held = [...players.values()].flatMap(({ boons }) => [...boons]);
    return player ? [...held, ...player.offer, twist].filter(Boolean) : [];
  };
  return whenChanged(
    () => (void session.revision.value, JSON.stringify(known())),
    () => recordMet('boon', known(), session.state.packId),
  );
}

function announceHost(session: LiveSession): () => void {
  let known = session.state.hostSeat;
  return session.revision.subscribe(() => {
    const { hostSeat } = session.state;
    const name = nameInSeat(session.state, hostSeat);
    if (hostSeat !== known && name && session.seat.value !== null)
      toast(
        hostSeat === session.seat.value ? t('notice.youHost') : t('notice.newHost', { name }),
        'info',
        HOST_NOTICE_MS,
      );
    known = hostSeat;
  });
}

function syncChat(session: LiveSession): () => void {
  const chat = chatLogOf(session);
  return session.connectionCount.subscribe(async (connectionCount) => {
    if (connectionCount === 0) return;
    await chat.catchUp();
    // Lines from before this page joined don't count as unread.
    if (connectionCount === 1) chat.markRead();
  });
}

function keepScreenOnUntilEnd(session: LiveSession): () => void {
  const isOn = computed(() => (void session.revision.value, outcomeOf(session) === null && !session.closeReason.value));
  return effect(() => (isOn.value ? keepScreenOn() : undefined));
}

/** Binds a session to storage, the route, chat and notifications. Returns a function that unbinds it. */
export function bindSession(session: LiveSession): () => void {
  const chat = chatLogOf(session);
  const listening = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden || session.markTimeJump(), {
    signal: listening.signal,
  });

  const stops = [
    () => listening.abort(),
    syncStoredSeat(session),
    syncRoute(session),
    syncName(session),
    syncHero(session),
    followPack(session),
    syncChat(session),
    recordBoons(session),
    keepScreenOnUntilEnd(session),
    announceHost(session),
    reportActivity(session),
    session.onMessage('seatLost', () => toast(t('notice.seatLost'), 'info', NOTICE_MS)),
    session.onMessage('chat', ({ sender }) => chat.isMuted(sender) || playSound('chat')),
    session.onMessage('announcement', ({ text }) => toast(t('notice.announcement', { text }), 'info', NOTICE_MS)),
    session.onMessage('saving', ({ ok }) => ok && toast(t('notice.savingAgain'), 'good')),
  ];
  return () => stops.forEach((stop) => stop());
}
