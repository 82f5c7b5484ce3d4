import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { joinConnection, type Connection } from '../../net/connection.ts';
import { banEndIn, banEndsAt, failureOf, JoinFailure } from '../../net/failure.ts';
import { auth, forgetLongAuth } from '../../storage/auth.ts';
import { deviceId } from '../../storage/device.ts';
import { inviteFor } from '../../storage/invites.ts';
import { settings } from '../../storage/settings.ts';
import { stored } from '../../storage/stored.ts';
import { withPassword } from '../dialogs/with-password.ts';

/** The protocol version of the page that last reloaded itself in this tab. It prevents a reload loop. */
const reloadedFrom = stored('reloadedFrom', 0, { area: 'sessionStorage' });

/** Opens a connection with the player's name. It prompts for a password, and reloads an outdated page, if needed. */
export async function connect(open: (options: JoinOptions) => Promise<Connection>): Promise<Connection> {
  try {
    return await withPassword((password) =>
      open({
        name: settings.name.peek(),
        device: deviceId(),
        hold: true,
        auth: auth.peek() || undefined,
        ...(password && { password }),
      }),
    );
  } catch (error) {
    const failure = failureOf(error);
    if (failure === 'banned') banEndsAt.value = banEndIn(error);
    if (failure === 'invalid') forgetLongAuth();
    if (failure === 'old_protocol' && reloadedFrom.peek() !== PROTOCOL_VERSION) {
      reloadedFrom.value = PROTOCOL_VERSION;
      location.reload();
    }
    throw new JoinFailure(failure);
  }
}

export function connectTo(code: string, role: 'player' | 'spectator', token: string | null): Promise<Connection> {
  const invite = role === 'player' && inviteFor(code);
  return connect((options) =>
    joinConnection(code, { ...options, role, ...(token && { token }), ...(invite && { invite }) }),
  );
}
