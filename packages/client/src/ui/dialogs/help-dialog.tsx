import type { Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazy } from '../kit/loading.tsx';

const ControlsHelp = lazy(async () => (await import('../help/controls-panel.tsx')).ControlsHelp);

const BASICS = ['heart', 'shield', 'coin', 'flame'] as const;

interface Props {
  pack?: Pack;
  /** Adds the keys of a spectator or a replay. */
  isWatching?: boolean;
  onClose: () => void;
}

export function HelpDialog({ pack, isWatching, onClose }: Props): JSX.Element {
  return (
    <Dialog class="wide" title={t('help.title')} onClose={onClose}>
      {/* It takes the focus, so that the keyboard can scroll the dialog. */}
      <ul class="basics" tabIndex={0} aria-label={t('help.title')}>
        {BASICS.map((topic) => (
          <li key={topic} class="well row">
            <Icon name={topic} />
            <p>{t(`help.${topic}`)}</p>
          </li>
        ))}
      </ul>
      <ControlsHelp pack={pack} isWatching={isWatching} />
    </Dialog>
  );
}
