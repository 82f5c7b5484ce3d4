import type { Pack } from '@holdline/shared/content/pack';
import type { MatchResult, Records } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { currentPackListing, fetchRecords } from '../../net/api.ts';
import { toOutcome } from '../../storage/progress.ts';
import { ownMatches } from '../../storage/seats.ts';
import { formatDate, formatDuration } from '../../strings/format.ts';
import { packText, t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import { Choice } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { RECORDS_TABS, type RecordsTab } from '../navigation/routes.ts';
import { ALL_PACKS, ofPack, PackFilter, PackLine } from '../packs/pack-filter.tsx';
import { runTitle } from '../widgets/run-labels.ts';
import { useResultPacks } from '../widgets/use-result-packs.ts';
import { OwnMatches, useOwnMatchSync } from './own-matches.tsx';
import { Names, ResultBadge, ResultButton, RulesHint } from './result-parts.tsx';

function RecordRow({ result, pack, showsPack }: { result: MatchResult; pack?: Pack; showsPack: boolean }): JSX.Element {
  // The server omits a private match's code, but its own players have it stored.
  const code = result.code || ownMatches.value.find(({ endedAt }) => endedAt === result.endedAt)?.code;
  const outcome = toOutcome(result);
  const { run } = outcome;
  return (
    <li class="well list-row">
      <div class="grow">
        <strong>{run ? runTitle(run) : packText(result.levelName)}</strong> <RulesHint {...result} />
        <Names of={result.players} pack={pack} />
        {showsPack && <PackLine of={result} />}
      </div>
      <div class="row">
        {!run?.daily && <span class="hint">{formatDate(result.endedAt)}</span>}
        <span class="tag">
          <Icon name="clock" label={t('result.time')} />
          {formatDuration(result.ticks)}
        </span>
        <ResultBadge {...outcome} />
        <ResultButton code={code} isRun={run !== undefined} />
      </div>
    </li>
  );
}

type ServerTab = Exclude<RecordsTab, 'mine'>;

function resultsUnder(tab: ServerTab, { recent, best }: Records): MatchResult[] {
  if (tab === 'recent') return recent;
  const dayOf = ({ expedition }: MatchResult): string => expedition?.daily ?? '';
  return best
    .filter((result) => (dayOf(result) ? 'daily' : result.mode) === tab)
    .sort((a, b) => dayOf(b).localeCompare(dayOf(a)));
}

function ServerRecords({ tab }: { tab: ServerTab }): JSX.Element {
  const records = useLoaded(() => withPassword(fetchRecords));
  const [filter, setFilter] = useState<string>();
  // The best results of different packs can't be compared, so those lists open on the player's own.
  const packId = filter ?? (tab === 'recent' ? undefined : currentPackListing.value?.id) ?? ALL_PACKS;
  const all = records.value && resultsUnder(tab, records.value);
  const results = all && ofPack(packId, all);
  const packOf = useResultPacks(results ?? []);
  const isOfRuns = tab === 'expedition' || tab === 'daily';
  return (
    <>
      {tab !== 'recent' && <p class="hint">{t(isOfRuns ? `records.about.${tab}` : 'records.about')}</p>}
      <PackFilter rows={all ?? []} value={packId} onChange={setFilter} />
      {!results && <Pending {...records} />}
      {results?.length === 0 && (
        <p class="well empty">
          <Icon name="trophy" />
          {t('records.none')}
        </p>
      )}
      <ul class="list">
        {results?.map((result, index) => (
          <RecordRow key={index} result={result} pack={packOf(result)} showsPack={packId === ALL_PACKS} />
        ))}
      </ul>
    </>
  );
}

function labelOf(tab: RecordsTab): string {
  return tab === 'mine' || tab === 'daily' || tab === 'recent' ? t(`records.${tab}`) : t(`mode.${tab}`);
}

export function RecordsScreen({ tab: chosenTab }: { tab?: RecordsTab }): JSX.Element {
  const tab = chosenTab ?? (ownMatches.value.length > 0 ? 'mine' : 'campaign');
  useOwnMatchSync();
  return (
    <Page class="narrow" title={t('records.title')}>
      <div class="panel stack records">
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
