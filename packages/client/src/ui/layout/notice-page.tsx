import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { Page } from './page.tsx';

export interface RecoveryAction {
  icon: IconName;
  label: string;
  run(): void;
}

interface NoticeProps {
  children?: ComponentChildren;
  title: string;
  icon: IconName;
  text: string;
  recovery: RecoveryAction | null;
}

export function tryAgain(run: () => void): RecoveryAction {
  return { icon: 'again', label: t('common.retry'), run };
}

export function givePassword(run: () => void): RecoveryAction {
  return { icon: 'lock', label: t('password.give'), run };
}

/** An error page, with an optional recovery action. */
export function NoticePage({ title, icon, text, recovery, children }: NoticeProps): JSX.Element {
  return (
    <Page class="notice-page" title={title}>
      <div class="panel stack">
        <p class="empty" role="alert">
          <Icon name={icon} />
          {text}
        </p>
        {children}
        <div class="button-row">
          {recovery && (
            <Button tone="gold" icon={recovery.icon} onClick={recovery.run}>
              {recovery.label}
            </Button>
          )}
          <Button icon="home" onClick={() => go(HOME)}>
            {t('joinError.home')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
