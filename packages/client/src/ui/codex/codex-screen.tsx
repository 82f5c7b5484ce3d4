import type { JSX } from 'preact';
import { fetchCurrentPack } from '../../net/api.ts';
import { t } from '../../strings/t.ts';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { Codex } from './codex.tsx';

export function CodexScreen(): JSX.Element {
  const pack = useLoaded(fetchCurrentPack);
  return (
    <Page class="codex-screen" title={t('codex.title')}>
      <div class="panel">{pack.value ? <Codex pack={pack.value} /> : <Pending {...pack} />}</div>
    </Page>
  );
}
