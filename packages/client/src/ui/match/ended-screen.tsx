import type { MatchResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { fetchResult } from '../../net/api.ts';
import { ownMatch } from '../../storage/seats.ts';
import { t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import { Button } from '../kit/button.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { saveResult } from '../session/party.ts';
import { openLobby } from '../session/start-match.ts';
import { useHeroPack } from '../widgets/use-hero-pack.ts';
import { ReplayButtons, resultTitle, ResultView } from '../widgets/result-view.tsx';

async function loadResult(code: string): Promise<MatchResult> {
  const result = await withPassword((password) => fetchResult(code, password));
  if (!ownMatch(code)?.unseen) saveResult(code, result);
  return result;
}

/** The page that a finished match's link opens. */
export function EndedScreen({ code }: { code: string }): JSX.Element {
  const loaded = useLoaded(() => loadResult(code), [code]);
  const { value: result, failure } = loaded;
  const pack = useHeroPack(result ? [result] : []);
  const isMissing = failure && failure !== 'password';
  return (
    <Page class="narrow" title={result ? resultTitle(result) : t('result.title')}>
      <div class="panel stack">
        <p class="hint">{t('refusal.ended')}</p>
        {!result && (isMissing ? <p class="well empty">{t('result.missing')}</p> : <Pending {...loaded} />)}
        {result && (
          <>
            <ResultView outcome={result} pack={pack} />
            <div class="button-row">
              <Button
                tone="gold"
                icon="play"
                onClick={() =>
                  void openLobby({ level: result.level, mode: result.mode, difficulty: result.difficulty })
                }
              >
                {t('result.playLevel')}
              </Button>
              <ReplayButtons code={code} />
            </div>
          </>
        )}
      </div>
    </Page>
  );
}
