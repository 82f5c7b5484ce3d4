import { urlsAround } from '../addresses.ts';
import { createLog, demoteLibraryOutput, logStraightToOutput, type Log } from '../log.ts';
import { measureProcess } from '../metrics.ts';
import { createServer } from './create-server.ts';
import type { Server } from './server-options.ts';
import type { Settings } from './settings.ts';

/** Less than the 5 s that the manual promises, and the 10 s that Docker waits. */
const STOP_WITHIN_MS = 4500;
const PARENT_POLL_MS = 200;

/** Serves until the process is told to stop. All that concerns the whole process is here, and not in the server. */
export async function runServer(settings: Settings): Promise<void> {
  logStraightToOutput();
  measureProcess();
  const server = await createServer(settings);
  const log = createLog(settings);
  demoteLibraryOutput(log);

  let isStopping = false;
  function stop(exitCode: number): void {
    // Under npm, one Ctrl-C arrives twice.
    if (isStopping) return;
    isStopping = true;
    log.info('Stopping');
    const exit = (): never => process.exit(exitCode);
    setTimeout(() => {
      log.error('Stopping took too long, and was cut short');
      exit();
    }, STOP_WITHIN_MS);
    server
      .close()
      .catch((err: unknown) => log.error({ err }, 'The server did not stop cleanly'))
      .finally(exit);
  }

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => stop(0));
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nobody waiting'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server has failed');
    stop(1);
  });
  onParentExit(() => stop(0));
  printBanner(server, settings, log);
}

/** `npx holdline` passes a signal to a shell, which exits without passing it on. So this watches the parent process. */
function onParentExit(stop: () => void): void {
  if (!/^["']?holdline\b[^&]*$/.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), PARENT_POLL_MS).unref();
}

/** Says which passwords are set, because an empty shell or Compose variable would leave the server open unnoticed. */
function describePasswords({ password, adminPassword, operatorKey, private: isPrivate }: Settings): string[] {
  const guarded = isPrivate ? 'play, watch, or see matches and records' : 'play or watch';
  return [
    password ? `set, and needed to ${guarded}` : 'not set, so anyone who reaches the server can play',
    adminPassword ? 'set' : 'not set, so /admin is off',
    operatorKey ? 'set' : 'not set',
  ];
}

/** Prints the addresses: as text on a terminal, and otherwise as log lines. */
function printBanner({ url, port }: Server, settings: Settings, log: Log): void {
  const urls = urlsAround(url, port);
  const lan = urls.lan.join(' or ');
  const [password, adminPassword, operatorKey] = describePasswords(settings);
  if (process.stdout.isTTY) {
    const lines = [
      'Holdline is running.',
      `  On this machine:  ${urls.local}`,
      lan && `  On your network:  ${lan}`,
      `  Password:         ${password}`,
      `  Admin password:   ${adminPassword}`,
      `  Operator key:     ${operatorKey}`,
    ];
    console.log(`\n${lines.filter(Boolean).join('\n')}\nPress Ctrl-C to stop.\n`);
  } else {
    const words = `Holdline is running at ${urls.local}${lan && ` and on your network at ${lan}`}`;
    const always = log.child({}, { level: 'info' });
    always.info({ port, urls }, words);
    always.info(`Password: ${password}. Admin password: ${adminPassword}. Operator key: ${operatorKey}`);
  }
}
