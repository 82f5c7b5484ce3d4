import type { JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { CornerButtons } from '../dialogs/corner-buttons.tsx';
import { Button } from '../kit/button.tsx';
import { unfinishedMatches } from '../memory/seats.ts';
import { NameField } from '../name-field.tsx';
import { Scenery } from '../page.tsx';
import { go } from '../router.ts';
import { settings } from '../settings.ts';
import { JoinForm } from './join-form.tsx';
import { GiveUpButton, stageOf, useCatchUp } from './own-matches.tsx';
import { openLobby, playAlone, quickPlay } from './starting.ts';

const MAX_CONTINUES = 3;

function ContinueList(): JSX.Element {
  useCatchUp();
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
            <small class="clip">
              {match.unseen ? t('own.next') : `${packText(match.levelName)} · ${stageOf(match)}`}
            </small>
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

export function HomeScreen(): JSX.Element {
  const otherLanguage = settings.language.value === 'en' ? 'zh' : 'en';
  return (
    <Scenery>
      <div class="home">
        <div class="home-title">
          <h1>
            <img src="art/logo.svg" alt="Holdline" width={676} height={244} />
          </h1>
          <p class="outlined">{t('home.tagline')}</p>
        </div>
        <div class="panel stack home-menu">
          <Button big tone="gold" icon="play" onClick={() => void playAlone()}>
            {t('home.playNow')}
          </Button>
          <ContinueList />
          <div class="home-grid">
            <Button icon="map" onClick={() => go({ screen: 'levels' })}>
              {t('levels.title')}
            </Button>
            <Button icon="users" onClick={() => void openLobby()}>
              {t('home.create')}
            </Button>
            <Button icon="bolt" onClick={() => void quickPlay()}>
              {t('home.quickPlay')}
            </Button>
            <Button icon="globe" onClick={() => go({ screen: 'matches' })}>
              {t('matches.title')}
            </Button>
          </div>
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
          </div>
          <CornerButtons />
        </div>
      </div>
    </Scenery>
  );
}
