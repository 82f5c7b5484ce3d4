import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UserError } from '../user-error.ts';
import type { Settings } from './settings.ts';

export async function listen(server: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const noSuchHost = `This machine has no address "${host}". Leave out --host to listen on all that it has.`;
    const explanations: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use, perhaps by another Holdline. Stop that program, or choose another port with --port ${(port % 65535) + 1}.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: noSuchHost,
      ENOTFOUND: noSuchHost,
      EAI_AGAIN: noSuchHost,
    };
    const explanation = explanations[(error as NodeJS.ErrnoException).code ?? ''];
    throw explanation ? new UserError(explanation) : error;
  }
}
