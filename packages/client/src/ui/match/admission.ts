import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { failureOf, JoinFailure } from '../../net/failure.ts';
import { joinLink, type Link } from '../../net/link.ts';
import { askPassword } from '../dialogs/password-dialog.tsx';
import { settings } from '../settings.ts';
import { stored } from '../stored.ts';

const password = stored('password', '');
/** The protocol of the page that last reloaded itself in this tab. If that is ours, reloading didn't help. */
const reloadedFrom = stored('reloadedFrom', 0, { area: 'sessionStorage' });

/** Opens a link as this player, seeing to the two refusals that the page can do something about. */
export async function admit(open: (options: JoinOptions) => Promise<Link>): Promise<Link> {
  let tried = password.peek();
  let asked = false;
  for (;;) {
    try {
      const link = await open({ name: settings.name.peek(), hold: true, ...(tried && { password: tried }) });
      password.value = tried;
      return link;
    } catch (error) {
      const failure = failureOf(error);
      // A password too long for a request makes the whole of it invalid.
      if (failure === 'invalid' && tried) {
        tried = '';
        continue;
      }
      if (failure === 'old_protocol' && reloadedFrom.peek() !== PROTOCOL_VERSION) {
        reloadedFrom.value = PROTOCOL_VERSION;
        location.reload();
      }
      const typed = failure === 'password' ? await askPassword(asked) : null;
      if (typed === null) throw new JoinFailure(failure);
      tried = typed;
      asked = true;
    }
  }
}

export function admitTo(code: string, role: 'player' | 'spectator', token: string | null): Promise<Link> {
  return admit((options) => joinLink(code, { ...options, role, ...(token && { token }) }));
}
