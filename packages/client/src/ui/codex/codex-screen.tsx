import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Pending } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { ChosenPackPicker } from '../packs/pack-picker.tsx';
import { useCurrentPack } from '../widgets/use-current-pack.ts';
import { Codex } from './codex.tsx';

export function CodexScreen(): JSX.Element {
  const pack = useCurrentPack();
  return (
    <Page class="codex-screen" title={t('codex.title')}>
      <div class="panel">
        <ChosenPackPicker />
        {pack.value ? <Codex pack={pack.value} /> : <Pending {...pack} />}
      </div>
    </Page>
  );
}
