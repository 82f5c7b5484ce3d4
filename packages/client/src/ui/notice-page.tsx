import type { JSX } from 'preact';
import { t } from '../strings/t.ts';
import { Button } from './kit/button.tsx';
import { Icon, type IconName } from './kit/icon.tsx';
import { Page } from './page.tsx';
import { go } from './router.ts';
import { HOME } from './routes.ts';

export interface Remedy {
  icon: IconName;
  label: string;
  run(): void;
}

interface NoticeProps {
  title: string;
  icon: IconName;
  text: string;
  remedy: Remedy | null;
}

export function tryAgain(run: () => void): Remedy {
  return { icon: 'again', label: t('common.retry'), run };
}

export function givePassword(run: () => void): Remedy {
  return { icon: 'lock', label: t('password.give'), run };
}

/** Says why a link didn't lead where it should, and offers what can be done about it. */
export function NoticePage({ title, icon, text, remedy }: NoticeProps): JSX.Element {
  return (
    <Page class="notice-page" title={title}>
      <div class="panel stack">
        <p class="empty" role="alert">
          <Icon name={icon} />
          {text}
        </p>
        <div class="button-row">
          {remedy && (
            <Button tone="gold" icon={remedy.icon} onClick={remedy.run}>
              {remedy.label}
            </Button>
          )}
          <Button icon="home" onClick={() => go(HOME)}>
            {t('away.home')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
