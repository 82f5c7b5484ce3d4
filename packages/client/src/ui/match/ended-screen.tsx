import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { MatchResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fetchResult } from '../../net/api.ts';
import { carryInvite } from '../../storage/invites.ts';
import { toOutcome } from '../../storage/progress.ts';
import { ownMatch } from '../../storage/seats.ts';
import { t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import { Button } from '../kit/button.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import type { MatchRoute } from '../navigation/routes.ts';
import { CopyRunButton, ReplayButtons, resultTitle, ResultView } from '../result/result-view.tsx';
import { saveResult } from '../session/party.ts';
import { openLobby } from '../session/start-match.ts';
import { useResultPacks } from '../widgets/use-result-packs.ts';

async function loadResult(code: string): Promise<MatchResult> {
  const result = await withPassword((password) => fetchResult(code, password));
  if (!ownMatch(code)?.unseen) saveResult(code, result);
  return result;
}

function Buttons({ code, result }: { code: string; result: MatchResult }): JSX.Element {
  const { level, mode, difficulty, expedition, packId = DEFAULT_PACK_ID } = result;
  const game = expedition ? { mode, difficulty, daily: expedition.daily !== '' } : { level, mode, difficulty };
  return (
    <div class="button-row">
      <Button tone="gold" icon="play" onClick={() => void openLobby({ ...game, pack: packId })}>
        {t(expedition ? 'run.result.again' : 'result.playLevel')}
      </Button>
      {expedition ? <CopyRunButton code={code} /> : <ReplayButtons code={code} />}
    </div>
  );
}

/**
 * A finished match's result. `joining` is the link that somebody tried to join or watch it by. If the match was a stage
 * of a run that went on, they are sent on to the next.
 */
export function EndedScreen({ code, joining }: { code: string; joining?: MatchRoute }): JSX.Element {
  const loaded = useLoaded(() => loadResult(code), [code]);
  const { failure } = loaded;
  const nextStage = joining && loaded.value?.expedition?.next;
  useEffect(() => {
    if (!nextStage) return;
    carryInvite(code, nextStage);
    go({ ...joining, code: nextStage }, { replace: true });
  }, [nextStage]);

  const result = nextStage ? undefined : loaded.value;
  const packOf = useResultPacks(result ? [result] : []);
  const isMissing = failure && failure !== 'password';
  return (
    <Page class="narrow" title={result ? resultTitle(toOutcome(result)) : t('result.title')}>
      <div class="panel stack">
        {joining && !nextStage && <p class="hint">{t('refusal.ended')}</p>}
        {!result &&
          (isMissing ? (
            <div class="well empty">
              <p>{t('result.missing')}</p>
              <Button icon="again" onClick={loaded.reload}>
                {t('common.retry')}
              </Button>
            </div>
          ) : (
            <Pending {...loaded} />
          ))}
        {result && (
          <>
            <ResultView outcome={toOutcome(result)} pack={packOf(result)} />
            <Buttons code={code} result={result} />
          </>
        )}
      </div>
    </Page>
  );
}
