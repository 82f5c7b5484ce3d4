import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forgetTournament, ownTournaments } from '../../storage/tournaments.ts';
import { tt } from '../../strings/tournament.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { go } from '../navigation/router.ts';

export function OwnList(): JSX.Element | null {
  const [forgetting, setForgetting] = useState<string | null>(null);
  const listed = ownTournaments.value.filter(({ title }) => title);
  if (listed.length === 0) return null;
  return (
    <section class="panel stack">
      <h2 class="list-title">{tt('own.heading')}</h2>
      <ul class="list own-tournaments">
        {listed.map(({ id, title }) => (
          <li key={id} class="well list-row">
            <strong class="grow">
              <bdi>{title}</bdi>
            </strong>
            <div class="row">
              <Button tone="green" icon="crown" onClick={() => go({ screen: 'tournament', id, organiser: true })}>
                {tt('own.organise')}
              </Button>
              <IconButton icon="trophy" label={tt('standings')} onClick={() => go({ screen: 'tournament', id })} />
              <IconButton icon="close" label={tt('own.forget', { title })} onClick={() => setForgetting(id)} />
            </div>
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          title={tt('own.forget.title')}
          text={tt('own.forget.about')}
          action={tt('own.forget.confirm')}
          onConfirm={() => forgetTournament(forgetting)}
          onClose={() => setForgetting(null)}
        />
      )}
    </section>
  );
}
