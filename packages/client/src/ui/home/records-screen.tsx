import type { Pack } from '@holdline/shared/content/pack';
import type { MatchResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { fetchRecords } from '../../net/api.ts';
import { ownMatches } from '../../storage/seats.ts';
import { formatDate, formatDuration } from '../../strings/format.ts';
import { packText, t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import { IconButton } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { RECORDS_TABS, type RecordsTab } from '../navigation/routes.ts';
import { describeRules } from '../widgets/match-choices.tsx';
import { useHeroPack } from '../widgets/use-hero-pack.ts';
import { OwnMatches, useOwnMatchSync } from './own-matches.tsx';
import { Names, ResultBadge } from './result-parts.tsx';

function RecordRow({ result, pack }: { result: MatchResult; pack?: Pack }): JSX.Element {
  // The server omits a private match's code, but its own players have it stored.
  const code = result.code || ownMatches.value.find(({ endedAt }) => endedAt === result.endedAt)?.code;
  return (
    <li class="well list-row">
      <div class="grow">
        <strong>{packText(result.levelName)}</strong> <span class="hint">{describeRules(result)}</span>
        <Names of={result.players} pack={pack} />
      </div>
      <div class="row">
        <span class="hint">{formatDate(result.endedAt)}</span>
        <span class="tag">
          <Icon name="clock" label={t('result.time')} />
          {formatDuration(result.ticks)}
        </span>
        <ResultBadge {...result} />
        <IconButton
          icon={code ? 'film' : 'lock'}
          label={code ? t('result.replay') : t('records.private')}
          disabled={!code}
          onClick={() => code && go({ screen: 'replay', code })}
        />
      </div>
    </li>
  );
}

function ServerRecords({ tab }: { tab: Exclude<RecordsTab, 'mine'> }): JSX.Element {
  const records = useLoaded(() => withPassword(fetchRecords));
  const results = tab === 'recent' ? records.value?.recent : records.value?.best.filter(({ mode }) => mode === tab);
  const pack = useHeroPack(results ?? []);
  return (
    <>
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
          <RecordRow key={index} result={result} pack={pack} />
        ))}
      </ul>
    </>
  );
}

function labelOf(tab: RecordsTab): string {
  return tab === 'mine' || tab === 'recent' ? t(`records.${tab}`) : t(`mode.${tab}`);
}

export function RecordsScreen({ tab: chosenTab }: { tab?: RecordsTab }): JSX.Element {
  const tab = chosenTab ?? (ownMatches.value.length > 0 ? 'mine' : 'campaign');
  useOwnMatchSync();
  return (
    <Page class="narrow" title={t('records.title')}>
      <div class="panel stack">
        <Choice<RecordsTab>
          label={t('records.title')}
          value={tab}
          onChange={(chosen) => go({ screen: 'records', tab: chosen }, { replace: true })}
          options={RECORDS_TABS.map((value) => ({ value, label: labelOf(value) }))}
        />
        {tab === 'mine' ? <OwnMatches /> : <ServerRecords tab={tab} />}
      </div>
    </Page>
  );
}
