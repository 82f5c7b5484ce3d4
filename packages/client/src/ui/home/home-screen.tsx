import { hasExpeditions } from '@holdline/shared/rules/expedition';
import type { JSX } from 'preact';
import { unfinishedMatches } from '../../storage/seats.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { CornerButtons } from '../layout/corner-buttons.tsx';
import { MenuBackground } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { ChosenPackPicker } from '../packs/pack-picker.tsx';
import { openLobby, playAlone, quickPlay } from '../session/start-match.ts';
import { NameField } from '../widgets/name-field.tsx';
import { useCurrentPack } from '../widgets/use-current-pack.ts';
import { JoinForm } from './join-form.tsx';
import { NextHero } from './next-hero.tsx';
import { continueLabel, GiveUpButton, useOwnMatchSync } from './own-matches.tsx';

const MAX_CONTINUES = 3;

function ContinueList(): JSX.Element {
  useOwnMatchSync();
  const matches = unfinishedMatches.value;
  return (
    <>
      {matches.slice(0, MAX_CONTINUES).map((match) => (
        <div key={match.code} class="row">
          <Button
            class="grow continue"
            tone="green"
            icon="again"
            onClick={() => go({ screen: 'join', code: match.code })}
          >
            {t('home.continue')}
            <small class="clip">{continueLabel(match)}</small>
          </Button>
          <GiveUpButton match={match} />
        </div>
      ))}
      {matches.length > MAX_CONTINUES && (
        <Button tone="quiet" icon="menu" onClick={() => go({ screen: 'records', tab: 'mine' })}>
          {t('home.allMatches', { count: matches.length })}
        </Button>
      )}
    </>
  );
}

/** It is shown in the top bar where that has room, and otherwise in the menu. */
function TournamentsButton(): JSX.Element {
  return (
    <Button class="home-tournaments" icon="flag" onClick={() => go({ screen: 'tournament' })}>
      {t('home.tournaments')}
    </Button>
  );
}

export function HomeScreen(): JSX.Element {
  const otherLanguage = settings.language.value === 'en' ? 'zh' : 'en';
  const pack = useCurrentPack().value;
  return (
    <MenuBackground>
      <div class="home">
        <div class="home-title">
          <h1>
            <img src="art/logo.svg" alt="Holdline" width={676} height={244} />
          </h1>
          <p class="outlined">{t('home.tagline')}</p>
        </div>
        <div class="panel stack home-menu">
          <div class="play-row">
            <Button big tone="gold" icon="play" onClick={() => void playAlone()}>
              {t('home.playNow')}
            </Button>
            <NextHero />
          </div>
          <ChosenPackPicker />
          <ContinueList />
          <div class="home-grid">
            <Button icon="map" onClick={() => go({ screen: 'levels' })}>
              {t('levels.title')}
            </Button>
            {(!pack || hasExpeditions(pack)) && (
              <Button icon="compass" onClick={() => go({ screen: 'expedition' })}>
                {t('mode.expedition')}
              </Button>
            )}
            <Button icon="users" onClick={() => void openLobby()}>
              {t('home.create')}
            </Button>
            <Button icon="bolt" onClick={() => void quickPlay()}>
              {t('home.quickPlay')}
            </Button>
            <Button icon="globe" onClick={() => go({ screen: 'matches' })}>
              {t('matches.title')}
            </Button>
            <Button icon="book" onClick={() => go({ screen: 'codex' })}>
              {t('home.codex')}
            </Button>
          </div>
          <TournamentsButton />
          <JoinForm />
          <NameField />
        </div>
        <div class="home-bar">
          <div class="row">
            <Button lang={otherLanguage} onClick={() => (settings.language.value = otherLanguage)}>
              {{ en: 'EN', zh: '中文' }[otherLanguage]}
            </Button>
            <Button icon="trophy" onClick={() => go({ screen: 'records' })}>
              {t('records.title')}
            </Button>
            <TournamentsButton />
          </div>
          <CornerButtons />
        </div>
      </div>
    </MenuBackground>
  );
}
