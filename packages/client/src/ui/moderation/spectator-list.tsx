import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { Icon } from '../kit/icon.tsx';
import { toast } from '../kit/toasts.tsx';
import { PersonActions } from './person-actions.tsx';
import { search, type Subject } from './subjects.ts';

/** A longer list gets a search field. */
const SHORT_LIST = 6;

interface Props {
  session: MatchSession;
  spectators: Subject[];
  you: string;
  onReport?: (subject: Subject) => void;
  /** Given to the host, who can remove spectators. */
  onRemoved?: (id: string) => void;
}

export function SpectatorList({ session, spectators, you, onReport, onRemoved }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [removing, setRemoving] = useState<Subject | null>(null);
  const found = search(spectators, typed);
  const isHeard = session.seat.value === null;

  async function remove({ name, sender = '' }: Subject): Promise<void> {
    const answer = await session.request('kick', { spectator: sender });
    if (answer.ok) onRemoved?.(sender);
    else toast(answer.reason === 'invalid' ? tm('people.gone', { name }) : t(`reason.${answer.reason}`), 'bad');
  }

  const title = tm('people.spectators', { count: spectators.length });
  return (
    <>
      <h3 class="list-title">{title}</h3>
      {(spectators.length > SHORT_LIST || typed) && (
        <input
          class="input"
          aria-label={tm('people.search')}
          placeholder={tm('people.search')}
          autocomplete="off"
          dir="auto"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && <p class="hint">{tm(typed ? 'people.noMatch' : 'people.none')}</p>}
      <ul class="list person-list" aria-label={title}>
        {found.map((subject) => (
          <li key={subject.sender} class="person">
            <Icon name="eye" />
            <bdi class="clip grow">{subject.name}</bdi>
            {subject.sender === you ? (
              <span class="tag">{t('common.you')}</span>
            ) : (
              <PersonActions session={session} subject={subject} isHeard={isHeard} onReport={onReport} />
            )}
            {onRemoved && (
              <IconButton
                tone="quiet"
                icon="close"
                label={t('lobby.kick', subject)}
                onClick={() => setRemoving(subject)}
              />
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={tm('people.kick.title')}
          text={tm('people.kick.about', removing)}
          action={t('lobby.kick.confirm')}
          onConfirm={() => void remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}
