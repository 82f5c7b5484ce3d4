import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';

interface Question {
  wasWrong: boolean;
  answer(password: string | null): void;
}

const question = signal<Question | null>(null);

export const isAskingPassword = (): boolean => question.peek() !== null;

/** Shows the password dialog. Resolves to null if the player cancels. */
export function askPassword(wasWrong: boolean): Promise<string | null> {
  question.peek()?.answer(null);
  return new Promise((resolve) => {
    question.value = {
      wasWrong,
      answer(password) {
        question.value = null;
        resolve(password);
      },
    };
  });
}

function PasswordForm({ wasWrong, answer }: Question): JSX.Element {
  const [password, setPassword] = useState('');
  return (
    <Dialog title={t('password.title')} onClose={() => answer(null)}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          answer(password);
        }}
      >
        <label class="stack">
          {t('password.ask')}
          <input
            class="input"
            type="password"
            autocomplete="current-password"
            required
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
        <p class="problem" role="alert">
          {wasWrong && t('password.wrong')}
        </p>
        <Button type="submit" tone="gold" icon="lock">
          {t('password.enter')}
        </Button>
      </form>
    </Dialog>
  );
}

export function PasswordDialog(): JSX.Element | null {
  return question.value && <PasswordForm {...question.value} />;
}
