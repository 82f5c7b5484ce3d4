import { tuneCollector } from './heap.ts';
import { demoteLibraryOutput } from './log.ts';
import { startServer } from './server.ts';
/** Under the 5 s that an operator is promised, and the 10 s that Docker waits. */
const STOP_WITHIN_MS = 4500;
const PARENT_POLL_MS = 200;
/** Serves until the process is told to stop. */
export async function runServer(settings) {
    tuneCollector();
    const server = await startServer(settings);
    const { log } = server.parts;
    demoteLibraryOutput(log);
    let isStopping = false;
    function stop(exitCode) {
        // Under npm, one Ctrl-C arrives twice.
        if (isStopping)
            return;
        isStopping = true;
        log.info('Stopping');
        const exit = () => process.exit(exitCode);
        setTimeout(() => {
            log.error('Stopping took too long, and was cut short');
            exit();
        }, STOP_WITHIN_MS);
        server
            .stop()
            .catch((err) => log.error({ err }, 'The server did not stop cleanly'))
            .finally(exit);
    }
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'])
        process.on(signal, () => stop(0));
    process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nobody waiting'));
    process.on('uncaughtException', (err) => {
        log.fatal({ err }, 'The server has failed');
        stop(1);
    });
    whenNpmGoes(() => stop(0));
    greet(server);
}
/** `npx holdline` passes a signal to a shell, which dies of it without telling the server. */
function whenNpmGoes(stop) {
    if (!/^["']?holdline\b[^&]*$/.test(process.env.npm_lifecycle_script ?? ''))
        return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && stop(), PARENT_POLL_MS).unref();
}
/** A password that a shell or Compose turned into nothing would otherwise leave the server open with no sign. */
function describePasswords({ password, adminPassword, operatorKey, private: isPrivate }) {
    const guarded = isPrivate ? 'play, watch, or see matches and records' : 'play or watch';
    return [
        password ? `set, and needed to ${guarded}` : 'not set, so anyone who reaches the server can play',
        adminPassword ? 'set' : 'not set, so /admin is off',
        operatorKey ? 'set' : 'not set',
    ];
}
/** A person gets words; a log collector gets JSON. */
function greet({ urls, port, parts }) {
    const lan = urls.lan.join(' or ');
    const [password, adminPassword, operatorKey] = describePasswords(parts.settings);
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
    }
    else {
        const words = `Holdline is running at ${urls.local}${lan && ` and on your network at ${lan}`}`;
        const log = parts.log.child({}, { level: 'info' });
        log.info({ port, urls }, words);
        log.info(`Password: ${password}. Admin password: ${adminPassword}. Operator key: ${operatorKey}`);
    }
}
