import type { PackListing } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fetchInfo, serverPacks } from '../../net/api.ts';
import { isFoundBy } from '../../strings/search.ts';
import { t } from '../../strings/t.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { PackPicture } from './pack-picture.tsx';

/** Fewer packs than this are seen at a glance. */
const MIN_SEARCHED = 7;

interface Props {
  value: string;
  onChoose: (pack: PackListing) => void;
  onClose: () => void;
}

export function PackDialog({ value, onChoose, onClose }: Props): JSX.Element {
  // Packs come and go while a page is open.
  useLoaded(fetchInfo);
  const [query, setQuery] = useState('');
  const chosen = useRef<HTMLButtonElement>(null);
  // The dialog opens in an effect of its own. Focusing the search would raise a phone's keyboard over the list.
  useLayoutEffect(() => queueMicrotask(() => chosen.current?.focus()), []);
  const all = serverPacks.value;
  const found = all.filter(({ id, name, author = '' }) => isFoundBy(query, `${id} ${name} ${author}`));
  const isSearchable = all.length >= MIN_SEARCHED || query !== '';
  const isNameShared = ({ id, name }: PackListing): boolean => all.some((each) => each.name === name && each.id !== id);

  return (
    <Dialog class={`pack-dialog ${isSearchable ? 'many' : ''}`} title={t('packs.choose')} onClose={onClose}>
      {isSearchable && (
        <input
          class="input"
          type="search"
          value={query}
          placeholder={t('packs.search')}
          aria-label={t('packs.search')}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && <p class="well empty">{t('packs.noneFound')}</p>}
      <ul class="pack-list">
        {found.map((pack) => (
          <li key={pack.id}>
            <button
              ref={pack.id === value ? chosen : undefined}
              type="button"
              class="pack-card"
              aria-current={pack.id === value}
              onClick={() => onChoose(pack)}
            >
              <PackPicture pack={pack} />
              <span class="pack-words">
                <strong dir="auto">{pack.name}</strong>
                {pack.author && <small class="hint clip">{t('packs.by', { author: pack.author })}</small>}
                {isNameShared(pack) && pack.id !== pack.name && <small class="hint clip">{pack.id}</small>}
              </span>
              {pack.id === value && <span class="tag gold">{t('packs.chosen')}</span>}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
