import { freePort, startServer } from '../support/server.ts';

/** Matches a line that is not JSON, or that reports a crash or damaged data. */
const BAD_OUTPUT = /^[^{\n].*|.*(nobody waiting|"level":"fatal"|A match crashed|could not be restored|is damaged).*/m;

/** A server that comes back on the same port each time that it is started. */
export async function startNode(checker, options) {
  const port = await freePort();
  const node = {
    port,
    process: null,
    async start() {
      node.process = await startServer({ ...options, port });
    },
    signal(signal) {
      checker.noteDisruption();
      node.process.child.kill(signal);
    },
    async stop(signal) {
      checker.noteDisruption();
      const outcome = await node.process.stop(signal);
      if (outcome !== (signal === 'SIGKILL' ? signal : 0)) checker.violation(`a server exited with ${outcome}`);
      const [badLine] = BAD_OUTPUT.exec(node.process.output()) ?? [];
      if (badLine) checker.violation(`a server printed ${badLine.slice(0, 600)}`);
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
