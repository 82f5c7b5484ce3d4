import type { ComponentType, FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { failureOf, isRetryable, type Failure } from '../../net/failure.ts';
import { t } from '../../strings/t.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

interface Loaded<Value> {
  /** The last loaded value. It is kept during a reload. */
  value?: Value;
  failure?: Failure;
  reload(): void;
}

export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[] = []): Loaded<Value> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ value?: Value; failure?: Failure }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ failure: failureOf(error) }),
    );
    return () => void (wanted = false);
  }, [attempt, ...inputs]);
  return { ...result, reload: () => setAttempt((count) => count + 1) };
}

export function LoadingIndicator({ text = t('common.loading') }: { text?: string }): JSX.Element {
  return (
    <div class="waiting" role="status">
      <Icon name="shield" />
      {text}
    </div>
  );
}

/** Shows a loading indicator, or the failure with a retry button. */
export function Pending({ failure, reload }: Loaded<unknown>): JSX.Element {
  if (!failure) return <LoadingIndicator />;
  const isLocked = failure === 'password';
  return (
    <div class="waiting" role="alert">
      {t(`refusal.${isLocked || isRetryable(failure) ? failure : 'unavailable'}`)}
      <Button icon={isLocked ? 'lock' : 'again'} onClick={reload}>
        {t(isLocked ? 'password.give' : 'common.retry')}
      </Button>
    </div>
  );
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let Ready: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const { failure } = useLoaded(async () => void (Ready = await load()));
    // A retry reloads the page, because browsers cache a failed import and an upgrade removes the old file.
    return Ready ? <Ready {...props} /> : <Pending failure={failure} reload={() => location.reload()} />;
  };
}
