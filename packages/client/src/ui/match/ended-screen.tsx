import type { MatchResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { fetchResult } from '../../net/api.ts';
import { t } from '../../strings/t.ts';
import { openLobby } from '../home/starting.ts';
import { Button } from '../kit/button.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { noteResult } from '../memory/party.ts';
import { withPassword } from '../memory/password.ts';
import { ownMatch } from '../memory/seats.ts';
import { Page } from '../page.tsx';
import { ReplayButtons, resultTitle, ResultView } from './result-view.tsx';

async function loadResult(code: string): Promise<MatchResult> {
  const result = await withPassword((password) => fetchResult(code, password));
  if (!ownMatch(code)?.unseen) noteResult(code, result);
  return result;
}

/** Where the link of a finished match leads. */
export function EndedScreen({ code }: { code: string }): JSX.Element {
  const loaded = useLoaded(() => loadResult(code), [code]);
  const { value: result, failure } = loaded;
  const isMissing = failure && failure !== 'password';
  return (
    <Page class="narrow" title={result ? resultTitle(result) : t('result.title')}>
      <div class="panel stack">
        <p class="hint">{t('refusal.ended')}</p>
        {!result && (isMissing ? <p class="well empty">{t('result.missing')}</p> : <Pending {...loaded} />)}
        {result && (
          <>
            <ResultView outcome={result} />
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
