import type { JSX } from 'preact';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { toast } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { parseInvitation } from '../navigation/routes.ts';
import { typedCode } from '../session/typed-code.ts';

export function JoinForm(): JSX.Element {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        const route = parseInvitation(typedCode.value);
        if (route.screen === 'home') return toast(t('home.code.missing'), 'bad');
        // A code stays until its match is joined, but a link's secret must not wait here.
        if (route.screen === 'tournament') typedCode.value = '';
        else if (route.screen === 'join' && route.invite) typedCode.value = route.code;
        go(route);
      }}
    >
      <input
        class="input code-input"
        type={settings.hideCode.value ? 'password' : 'text'}
        aria-label={t('home.code')}
        placeholder={t('home.code')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        value={typedCode.value}
        onInput={(event) => (typedCode.value = event.currentTarget.value)}
      />
      <Button type="submit" tone="blue" icon="next">
        {t('home.join')}
      </Button>
    </form>
  );
}
