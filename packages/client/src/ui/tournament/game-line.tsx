import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { Standings } from '@holdline/shared/protocol/tournament';
import type { ComponentChildren, JSX } from 'preact';
import { packText } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { describeRules } from '../widgets/match-choices.tsx';

/** What is being played, and how far it has got. */
export function GameLine({ of, children }: { of: Standings; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="tournament-game">
      <p class="grow">
        <strong>{tt('level', { number: of.level, name: packText(of.levelName) })}</strong>{' '}
        <span class="hint">
          {describeRules(of)}
          {of.packId !== DEFAULT_PACK_ID && (
            <>
              {' · '}
              <bdi>{of.packName}</bdi>
            </>
          )}
        </span>
      </p>
      <p class="row">
        {children}
        <span class={`tag ${{ waiting: '', running: 'blue', finished: 'green' }[of.phase]}`} role="status">
          {tt(`phase.${of.phase}`)}
        </span>
      </p>
    </div>
  );
}
