import type { Spot } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { describeStatus } from './facts/facts.ts';
import { useHud } from './hud-context.ts';

/** What a unit gains, or suffers, by standing on this spot. */
export function SpotEffect({ spot }: { spot: Spot | null }): JSX.Element | null {
  const { pack } = useHud().feed;
  const status = lookup(pack.statuses, spot?.effect ?? '');
  if (!status) return null;
  const facts = describeStatus(pack, status, { side: 'player' }).filter(({ name }) => !name);
  return (
    <p class="spot-effect">
      <b>{packText(status.name)}</b>{' '}
      {facts.map(({ text }) => text).join(t('fact.separator')) || packText(status.description)}
    </p>
  );
}
