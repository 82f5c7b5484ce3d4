import type { MatchResult, Records } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchRecords } from '../../net/api.ts';
import { formatDate, formatDuration } from '../../strings/format.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Stars } from '../kit/stars.tsx';
import { describeRules } from '../match-choices.tsx';
import { starsFor } from '../memory/progress.ts';
import { Page } from '../page.tsx';
import { go } from '../router.ts';

type Tab = 'campaign' | 'endless' | 'recent';

function resultsOf(records: Records, tab: Tab): MatchResult[] {
  return tab === 'recent' ? records.recent : records.best.filter(({ mode }) => mode === tab);
}

function RecordRow({ result }: { result: MatchResult }): JSX.Element {
  const { code, players } = result;
  return (
    <li class="well list-row">
      <div class="grow">
        <strong>{packText(result.levelName)}</strong> <span class="hint">{describeRules(result)}</span>
        <p class="hint">
          <Icon name="users" label={t('lobby.players')} />{' '}
          {players.map((player, index) => (
            <>
              {index > 0 && ' · '}
              <bdi>{playerName(player)}</bdi>
            </>
          ))}
        </p>
      </div>
      <div class="row">
        <span class="hint">{formatDate(result.endedAt)}</span>
        <span class="tag">
          <Icon name="clock" label={t('result.time')} />
          {formatDuration(result.ticks)}
        </span>
        {result.outcome === 'won' ? (
          <Stars count={starsFor(result)} />
        ) : (
          <span class="tag gold">{t('common.wave', { wave: result.wave })}</span>
        )}
        <IconButton
          icon={code ? 'film' : 'lock'}
          label={code ? t('result.replay') : t('records.private')}
          disabled={!code}
          onClick={() => go({ screen: 'replay', code })}
        />
      </div>
    </li>
  );
}

export function RecordsScreen(): JSX.Element {
  const records = useLoaded(fetchRecords);
  const [tab, setTab] = useState<Tab>('campaign');
  const results = records.value && resultsOf(records.value, tab);
  return (
    <Page class="narrow" title={t('records.title')}>
      <div class="panel stack">
        <Choice<Tab>
          label={t('records.title')}
          value={tab}
          onChange={setTab}
          options={[
            { value: 'campaign', label: t('mode.campaign') },
            { value: 'endless', label: t('mode.endless') },
            { value: 'recent', label: t('records.recent') },
          ]}
        />
        {tab !== 'recent' && <p class="hint">{t('records.about')}</p>}
        {!results && <Pending {...records} />}
        {results?.length === 0 && (
          <p class="well empty">
            <Icon name="trophy" />
            {t('records.none')}
          </p>
        )}
        <ul class="list">
          {results?.map((result, index) => (
            <RecordRow key={index} result={result} />
          ))}
        </ul>
      </div>
    </Page>
  );
}
