import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';

/** It is covered while the match's code is hidden, unless the player has `asked` for it. */
export function QrCode({ link, asked }: { link: string | null; asked?: boolean }): JSX.Element {
  const qr = useMemo(() => (link ? encode(link, { border: 2 }) : null), [link]);
  if (!qr || (settings.hideCode.value && !asked)) {
    return (
      <div class="qr covered">
        <Icon name="hidden" />
      </div>
    );
  }
  const squares = qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={t('invite.qr')}>
      <path d={squares} />
    </svg>
  );
}
