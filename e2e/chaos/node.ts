import { freePort, startServer } from '../support/server.ts';

/** Every line that a server prints is JSON, and none of these. */
const ALARMS = /^[^{\n].*|.*(nobody waiting|"level":"fatal"|A match crashed|could not be restored|is damaged).*/m;

/** A server that comes back on the same port each time that it is started. */
export async function startNode(ledger, options) {
  const port = await freePort();
  const node = {
    port,
    process: null,
    async start() {
      node.process = await startServer({ ...options, port });
    },
    signal(signal) {
      ledger.noteBlow();
      node.process.child.kill(signal);
    },
    async stop(signal) {
      ledger.noteBlow();
      const outcome = await node.process.stop(signal);
      if (outcome !== (signal === 'SIGKILL' ? signal : 0)) ledger.violation(`a server exited with ${outcome}`);
      const [alarm] = ALARMS.exec(node.process.output()) ?? [];
      if (alarm) ledger.violation(`a server printed ${alarm.slice(0, 600)}`);
    },
    async restart(signal) {
      await node.stop(signal);
      await node.start();
    },
    isReady: () => node.process.fetch('readyz').then(({ ok }) => ok),
  };
  await node.start();
  return node;
}
