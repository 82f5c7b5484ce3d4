import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';

/** Generates a name for a new player, so that they can start a match without typing one. */
export function ensureName(): void {
  const pick = (list: string): string => {
    const words = list.split(',');
    return words[Math.floor(Math.random() * words.length)] ?? '';
  };
  if (!isInvisible(settings.name.value)) return;
  settings.name.value = t('name.made', { trait: pick(t('name.traits')), animal: pick(t('name.animals')) });
}

/** Returns the error for a name, or null. An empty field is valid, and keeps the old name. */
function problemWith(name: string): string | null {
  if ([...name].length > MAX_NAME_LENGTH) return t('name.tooLong', { most: MAX_NAME_LENGTH });
  return name && isInvisible(name) ? t('name.invisible') : null;
}

export function NameField(): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const problemId = useId();
  const text = draft ?? settings.name.value;
  const problem = problemWith(text.trim());

  function commit(): void {
    if (problem) return;
    settings.name.value = text.trim() || settings.name.value;
    setDraft(null);
  }

  return (
    <div class="name-field">
      <label class="row">
        <Icon name="user" />
        <span>{t('name.label')}</span>
        <input
          class="input grow"
          value={text}
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          enterKeyHint="done"
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && commit()}
        />
      </label>
      <p id={problemId} class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
