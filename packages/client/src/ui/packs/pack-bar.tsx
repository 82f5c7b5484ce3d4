import type { PackListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { PackDialog } from './pack-dialog.tsx';
import { PackPicture } from './pack-picture.tsx';
import './packs.css';

interface Props {
  pack: PackListing;
  isBusy?: boolean;
  onChange?: (pack: PackListing) => void;
}

/** A pack's picture, name and author. With `onChange` it is a button that opens the list of packs. */
export function PackBar({ pack, isBusy, onChange }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const note = isBusy ? t('common.loading') : pack.author && t('packs.by', { author: pack.author });
  const summary = (
    <>
      <PackPicture pack={pack} />
      <span class="pack-words">
        <strong class="clip" dir="auto">
          {pack.name}
        </strong>
        <small class="hint clip">
          {t('packs.pack')}
          {note && ` · ${note}`}
        </small>
      </span>
    </>
  );
  if (!onChange) return <div class="well pack-bar">{summary}</div>;

  function choose(chosen: PackListing): void {
    setOpen(false);
    onChange?.(chosen);
  }
  return (
    <>
      <Button class="pack-bar" aria-haspopup="dialog" title={t('packs.choose')} onClick={() => setOpen(true)}>
        {summary}
        <span class="tag">{t('packs.change')}</span>
      </Button>
      {isOpen && <PackDialog value={pack.id} onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}
