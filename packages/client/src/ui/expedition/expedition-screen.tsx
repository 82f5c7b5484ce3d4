import { dayOf, hasExpeditions, STAGE_COUNT } from '@holdline/shared/rules/expedition';
import type { JSX } from 'preact';
import { packIdOf } from '../../net/api.ts';
import { chosenDifficulty } from '../../storage/choices.ts';
import { bestRunOf } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { useOwnMatchSync } from '../home/own-matches.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Pending } from '../kit/loading.tsx';
import { NoticePage } from '../layout/notice-page.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { ChosenPackPicker } from '../packs/pack-picker.tsx';
import { openLobby } from '../session/start-match.ts';
import { DifficultyChoice } from '../widgets/match-choices.tsx';
import { describeRunScore, runTitle } from '../widgets/run-labels.ts';
import { useCurrentPack } from '../widgets/use-current-pack.ts';

const RULES = [
  ['heart', 'run.rule.keep'],
  ['warning', 'run.rule.twist'],
  ['clock', 'run.rule.saved'],
] as const;

/** `daily` is today's date, or empty for a new run. */
function RunCard({ packId, daily }: { packId: string; daily: string }): JSX.Element {
  const kind = daily ? 'daily' : 'fresh';
  const best = bestRunOf(chosenDifficulty.value, daily, packId);
  return (
    <section class="well stack run-card">
      <h2>
        <Icon name={daily ? 'calendar' : 'compass'} /> {daily ? runTitle({ daily }) : t('run.fresh')}
      </h2>
      <p class="hint">{t(`run.${kind}.about`)}</p>
      <span class="tag">{best ? t('run.best', { score: describeRunScore(best) }) : t('levels.noBest')}</span>
      <div class="row">
        <Button
          class="grow"
          tone={daily ? 'green' : 'gold'}
          icon="play"
          onClick={() => void openLobby({ pack: packId, mode: 'expedition', daily: Boolean(daily) })}
        >
          {t(`run.${kind}.start`)}
        </Button>
        <IconButton
          icon="trophy"
          label={t('records.title')}
          onClick={() => go({ screen: 'records', tab: daily ? 'daily' : 'expedition' })}
        />
      </div>
    </section>
  );
}

export function ExpeditionScreen(): JSX.Element {
  useOwnMatchSync();
  const pack = useCurrentPack();
  if (pack.value && !hasExpeditions(pack.value))
    return (
      <NoticePage title={t('mode.expedition')} icon="compass" text={t('run.unavailable')} recovery={null}>
        <ChosenPackPicker />
      </NoticePage>
    );
  return (
    <Page class="narrow" title={t('mode.expedition')}>
      <div class="panel stack expedition">
        <p class="run-about">{t('run.about', { count: STAGE_COUNT })}</p>
        <ul class="run-rules">
          {RULES.map(([icon, text]) => (
            <li key={icon}>
              <Icon name={icon} /> {t(text)}
            </li>
          ))}
        </ul>
        <ChosenPackPicker />
        <DifficultyChoice value={chosenDifficulty.value} onChange={(value) => (chosenDifficulty.value = value)} />
        {pack.value ? (
          <div class="run-cards">
            <RunCard packId={packIdOf(pack.value)} daily="" />
            <RunCard packId={packIdOf(pack.value)} daily={dayOf(Date.now())} />
          </div>
        ) : (
          <Pending {...pack} />
        )}
        <p class="hint">{t('run.invite')}</p>
      </div>
    </Page>
  );
}
