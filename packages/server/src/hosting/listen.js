import { once } from 'node:events';
import { UserError } from '../user-error.ts';
export async function listen(server, { port, host }) {
    try {
        await once(server.listen(port, host), 'listening');
        return server.address();
    }
    catch (error) {
        const noSuchHost = `This machine has no address "${host}". Leave out --host to listen on all that it has.`;
        const explanations = {
            EADDRINUSE: `Port ${port} is already in use, perhaps by another Holdline. Stop that program, or choose another port with --port ${(port % 65535) + 1}.`,
            EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
            EADDRNOTAVAIL: noSuchHost,
            ENOTFOUND: noSuchHost,
            EAI_AGAIN: noSuchHost,
        };
        const explanation = explanations[error.code ?? ''];
        throw explanation ? new UserError(explanation) : error;
    }
}
