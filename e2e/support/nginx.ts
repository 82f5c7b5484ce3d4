import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needProgram } from '../../testing/needs.ts';
import { freePort, ROOT, until } from './server.ts';

export const NGINX = needProgram('openssl') && needProgram('nginx');

/** Starts nginx in front of nodes on these ports of 127.0.0.1. Any other node is down. */
export async function startNginx(nodePorts: number[]) {
  const deadPort = await freePort();
  const upstreams = nodePorts.map((port, index) => `upstream node${index + 1} { server 127.0.0.1:${port}; }`);
  return startNginxWith((text) =>
    [
      ...upstreams,
      text
        .replace(/10\.213\.67\.1(\d):2567/g, (_, node) => `127.0.0.1:${nodePorts[node - 1] ?? deadPort}`)
        .replace('10.213.67.1$number:2567', 'node$number'),
    ].join('\n'),
  );
}

/**
 * Runs the shipped configuration, with plain HTTP and with its TLS lines turned on. Only addresses and scratch paths
 * are changed. `moveNodes` does that for the text of nodes.conf.
 */
export async function startNginxWith(moveNodes: (text: string) => string) {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-nginx-'));
  // If root starts nginx, its workers run as `nobody` and must be able to read the folder.
  chmodSync(dir, 0o755);
  const [port, tlsPort] = [await freePort(), await freePort()];
  const copy = (name: string, edit: (text: string) => string) =>
    writeFileSync(join(dir, name), edit(readFileSync(join(ROOT, 'deploy/nginx', name), 'utf8')));

  const scratchPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  copy('nginx.conf', (text) => text.replace('/tmp/holdline-nginx.pid', 'nginx.pid'));
  copy('nodes.conf', (text) => [moveNodes(text), ...scratchPaths].join('\n'));
  copy('listen.conf', (text) =>
    text
      .replace(/^# (?=.*;$)/gm, '')
      // A test machine may have no IPv6.
      .replace(/^listen \[::\].*/gm, '')
      .replace('8080;', `127.0.0.1:${port};`)
      .replace('8080 ssl', `127.0.0.1:${tlsPort} ssl`),
  );
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=holdline.test -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: dir, stdio: 'ignore' });

  const child = spawn(NGINX, ['-p', dir, '-c', join(dir, 'nginx.conf'), '-e', 'stderr', '-g', 'daemon off;']);
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  await until(() => {
    if (child.exitCode !== null) throw new Error(`nginx ended:\n${output}`);
    return fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null);
  });

  return {
    port,
    tlsPort,
    async stop() {
      child.kill();
      await exited;
      rmSync(dir, { recursive: true });
    },
  };
}
