import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { CornerButtons } from '../dialogs/corner-buttons.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { toast } from '../kit/toasts.tsx';
import { forgetSeat, unfinishedSeats } from '../memory/seats.ts';
import { NameField } from '../name-field.tsx';
import { Scenery } from '../page.tsx';
import { go } from '../router.ts';
import { parseInvitation } from '../routes.ts';
import { settings } from '../settings.ts';
import { openLobby, playAlone, quickPlay } from './starting.ts';

const MAX_CONTINUES = 3;

function JoinForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        const route = parseInvitation(typed);
        if ('code' in route) go(route);
        else toast(t('home.code.missing'), 'bad');
      }}
    >
      <input
        class="input code-input"
        type={settings.hideCode.value ? 'password' : 'text'}
        aria-label={t('home.code')}
        placeholder={t('home.code')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit" tone="blue" icon="next">
        {t('home.join')}
      </Button>
    </form>
  );
}

function ContinueList(): JSX.Element {
  return (
    <>
      {unfinishedSeats.value.slice(0, MAX_CONTINUES).map(({ code, levelName, wave }) => (
        <div key={code} class="row">
          <Button class="grow continue" tone="green" icon="again" onClick={() => go({ screen: 'join', code })}>
            {t('home.continue')}
            <small class="clip">
              {packText(levelName)} · {wave === null ? t('lobby.title') : t('common.wave', { wave: Math.max(wave, 1) })}
            </small>
          </Button>
          <IconButton tone="quiet" icon="close" label={t('home.forget')} onClick={() => forgetSeat(code)} />
        </div>
      ))}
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
