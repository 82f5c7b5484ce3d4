import type { Messages } from '@holdline/shared/protocol/messages';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';

/** What the match's page shows over itself: everybody in the match, or the person who said a chat line. */
export const peopleView = signal<'everybody' | Messages['chat'] | null>(null);

export function showPeople(): void {
  peopleView.value = 'everybody';
}

export function PeopleButton(): JSX.Element {
  return (
    <Button icon="users" onClick={showPeople}>
      {t('people.title')}
    </Button>
  );
}
