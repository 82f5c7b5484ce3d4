import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchMatches } from '../../net/api.ts';
import { tokenFor } from '../../storage/seats.ts';
import { formatDelay } from '../../strings/format.ts';
import { packText, t } from '../../strings/t.ts';
import { isAskingPassword } from '../dialogs/password-dialog.tsx';
import { withPassword } from '../dialogs/with-password.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { ALL_PACKS, ofPack, PackFilter, PackLine } from '../packs/pack-filter.tsx';
import { openLobby, quickPlay } from '../session/start-match.ts';
import { describeRules } from '../widgets/match-choices.tsx';

const REFRESH_MS = 4000;

function MatchRow({ match }: { match: MatchListing }): JSX.Element {
  const { code, phase, guarded, delay } = match;
  const canJoin = match.freeSeats > 0 || tokenFor(code) !== null;
  return (
    <li class="well list-row">
      <div class="grow">
        <strong>{packText(match.levelName)}</strong>
        <p class="hint">
          <Icon name="crown" label={t('lobby.host')} /> <bdi>{match.host}</bdi> · {describeRules(match)}
        </p>
        <PackLine of={match} />
        {guarded && (
          <p class="hint">
            <Icon name="lock" /> {t('matches.guarded')}
            {delay > 0 && (
              <>
                {' · '}
                <Icon name="clock" /> {t('watch.behind', { time: formatDelay(delay) })}
              </>
            )}
          </p>
        )}
      </div>
      <div class="row">
        <span class={`tag ${phase === 'lobby' ? 'green' : ''}`}>
          {phase === 'lobby' ? t('lobby.title') : t('common.wave', { wave: Math.max(match.wave, 1) })}
        </span>
        <span class="tag">
          <Icon name="users" label={t('lobby.players')} />
          {match.players}/{MAX_PLAYERS}
        </span>
        <span class="tag">
          <Icon name="eye" label={t('matches.spectators')} />
          {match.spectators}
        </span>
      </div>
      <div class="row">
        <Button icon="eye" onClick={() => go({ screen: 'watch', code })}>
          {t('matches.watch')}
        </Button>
        {(canJoin || !guarded) && (
          <Button tone="green" disabled={!canJoin} onClick={() => go({ screen: 'join', code })}>
            {canJoin ? t('home.join') : t(match.players < MAX_PLAYERS ? 'lobby.closedSeat' : 'matches.full')}
          </Button>
        )}
      </div>
    </li>
  );
}

export function MatchesScreen(): JSX.Element {
  const matches = useLoaded(() => withPassword(fetchMatches));
  const [packId, setPackId] = useState(ALL_PACKS);
  const shown = matches.value && ofPack(packId, matches.value);
  const isLocked = matches.failure === 'password';
  useEffect(() => {
    // A refresh would prompt for the password again, while the player is typing it or after they have cancelled.
    if (isLocked) return;
    const timer = setInterval(() => document.hidden || isAskingPassword() || matches.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isLocked]);

  return (
    <Page class="narrow" title={t('matches.title')}>
      <div class="panel stack">
        <div class="button-row">
          <Button tone="gold" icon="bolt" onClick={() => void quickPlay()}>
            {t('home.quickPlay')}
          </Button>
          <Button icon="plus" onClick={() => void openLobby({ public: true, pack: packId || undefined })}>
            {t('matches.create')}
          </Button>
        </div>
        <PackFilter rows={matches.value ?? []} value={packId} onChange={setPackId} />
        {!matches.value && <Pending {...matches} />}
        {shown?.length === 0 && (
          <p class="well empty">
            <Icon name="flag" />
            {t('matches.none')}
          </p>
        )}
        <ul class="list">
          {shown?.map((match) => (
            <MatchRow key={match.code} match={match} />
          ))}
        </ul>
      </div>
    </Page>
  );
}
