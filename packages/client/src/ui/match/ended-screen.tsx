import type { JSX } from 'preact';
import { fetchResult } from '../../net/api.ts';
import { t } from '../../strings/t.ts';
import { openLobby } from '../home/starting.ts';
import { Button } from '../kit/button.tsx';
import { useLoaded, Waiting } from '../kit/loading.tsx';
import { Page } from '../page.tsx';
import { ReplayButtons, resultTitle, ResultView } from './result-view.tsx';

/** Where the link of a finished match leads. */
export function EndedScreen({ code }: { code: string }): JSX.Element {
  const { value: result, failed } = useLoaded(() => fetchResult(code), [code]);
  return (
    <Page class="narrow" title={result ? resultTitle(result) : t('result.title')}>
      <div class="panel stack">
        <p class="hint">{t('refusal.ended')}</p>
        {!result && (failed ? <p class="well empty">{t('result.missing')}</p> : <Waiting />)}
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
