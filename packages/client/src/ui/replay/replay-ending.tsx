import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ReplayFeed } from '../../replay/replay-feed.ts';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { GraphsButton } from '../graphs/lazy-graphs.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { resultTitle, ResultView } from '../result/result-view.tsx';
import { outcomeOf } from '../session/outcome.ts';
import { CopyLinkButton } from '../widgets/links.tsx';

/** The result is delayed, so that the viewer sees the last hit and can drag the bar to the end and back. */
const REVEAL_MS = 1200;

interface Props {
  code: string;
  feed: ReplayFeed;
  onAgain: () => void;
}

function EndOfReplay({ code, feed, onAgain }: Props): JSX.Element {
  const [stage, setStage] = useState<'line' | 'result' | 'dismissed'>('line');
  useEffect(() => {
    const timer = setTimeout(() => setStage('result'), REVEAL_MS);
    return () => clearTimeout(timer);
  }, []);

  const outcome = outcomeOf(feed);
  if (!outcome || stage === 'line') {
    const { delay } = feed.state;
    const ending = outcome?.outcome ?? 'unfinished';
    return (
      <p class={`replay-ending outlined ${ending}`} role="status">
        {t(`replay.${ending}`)}
        {!outcome && delay > 0 && <small>{t('replay.behind', { time: formatDelay(delay) })}</small>}
      </p>
    );
  }
  if (stage === 'dismissed') {
    return (
      <Button class="result-return" big tone="gold" icon="trophy" onClick={() => setStage('result')}>
        {t('result.title')}
      </Button>
    );
  }
  return (
    <Dialog
      class={`wide result-dialog ${outcome.outcome}`}
      title={resultTitle(outcome)}
      onClose={() => setStage('dismissed')}
    >
      <ResultView outcome={outcome} pack={feed.pack} />
      <div class="button-row">
        <Button tone="gold" icon="again" onClick={onAgain}>
          {t('replay.again')}
        </Button>
        <GraphsButton state={feed.state} />
        <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
        <Button icon="home" onClick={() => go(HOME)}>
          {t('common.home')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Shows the match's result while the replay is at its end. */
export function ReplayEnding(props: Props): JSX.Element | null {
  return useComputed(() => props.feed.atEnd).value ? <EndOfReplay {...props} /> : null;
}
