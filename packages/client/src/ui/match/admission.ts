import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { failureOf, JoinFailure } from '../../net/failure.ts';
import { joinLink, type Link } from '../../net/link.ts';
import { withPassword } from '../memory/password.ts';
import { settings } from '../settings.ts';
import { stored } from '../stored.ts';

/** The protocol of the page that last reloaded itself in this tab. If that is ours, reloading didn't help. */
const reloadedFrom = stored('reloadedFrom', 0, { area: 'sessionStorage' });

/** Opens a link as this player, seeing to the two refusals that the page can do something about. */
export async function admit(open: (options: JoinOptions) => Promise<Link>): Promise<Link> {
  try {
    return await withPassword((password) =>
      open({ name: settings.name.peek(), hold: true, ...(password && { password }) }),
    );
  } catch (error) {
    const failure = failureOf(error);
    if (failure === 'old_protocol' && reloadedFrom.peek() !== PROTOCOL_VERSION) {
      reloadedFrom.value = PROTOCOL_VERSION;
      location.reload();
    }
    throw new JoinFailure(failure);
  }
}

export function admitTo(code: string, role: 'player' | 'spectator', token: string | null): Promise<Link> {
  return admit((options) => joinLink(code, { ...options, role, ...(token && { token }) }));
}
