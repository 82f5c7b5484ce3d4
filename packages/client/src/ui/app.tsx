import type { JSX } from 'preact';
import { t } from '../strings/t.ts';
import { PasswordDialog } from './dialogs/password-dialog.tsx';
import { HomeScreen } from './home/home-screen.tsx';
import { MatchesScreen } from './home/matches-screen.tsx';
import { RecordsScreen } from './home/records-screen.tsx';
import { lazy, LoadingIndicator } from './kit/loading.tsx';
import { Toasts } from './kit/toasts.tsx';
import { route } from './navigation/router.ts';
import { starting } from './session/start-match.ts';

// These are loaded lazily, because they import Colyseus and Phaser, which the menus don't need.
const MatchPage = lazy(async () => (await import('./match/match-page.tsx')).MatchPage);
const ReplayScreen = lazy(async () => (await import('./replay/replay-screen.tsx')).ReplayScreen);
// A first match needs none of these.
const LevelsScreen = lazy(async () => (await import('./campaign/levels-screen.tsx')).LevelsScreen);
const ExpeditionScreen = lazy(async () => (await import('./expedition/expedition-screen.tsx')).ExpeditionScreen);
const CodexScreen = lazy(async () => (await import('./codex/codex-screen.tsx')).CodexScreen);
const TournamentScreen = lazy(async () => (await import('./tournament/tournament-screen.tsx')).TournamentScreen);
const EndedScreen = lazy(async () => (await import('./match/ended-screen.tsx')).EndedScreen);

function Screen(): JSX.Element {
  const current = route.value;
  switch (current.screen) {
    case 'home':
      return <HomeScreen />;
    case 'levels':
      return <LevelsScreen />;
    case 'expedition':
      return <ExpeditionScreen />;
    case 'codex':
      return <CodexScreen />;
    case 'tournament':
      return <TournamentScreen route={current} />;
    case 'result':
      return <EndedScreen key={current.code} code={current.code} />;
    case 'matches':
      return <MatchesScreen />;
    case 'records':
      return <RecordsScreen tab={current.tab} />;
    case 'replay':
      return <ReplayScreen key={current.code} code={current.code} />;
    case 'join':
    case 'watch':
      return <MatchPage route={current} />;
  }
}

export function App(): JSX.Element {
  return (
    <main>
      <Screen />
      {starting.value && (
        <div class="starting">
          <LoadingIndicator text={t('notice.starting')} />
        </div>
      )}
      <PasswordDialog />
      <Toasts />
    </main>
  );
}
