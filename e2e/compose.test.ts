import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needProgram } from '../testing/needs.ts';
import { scratchFile } from './support/command.ts';
import { ROOT } from './support/server.ts';

const COMPOSE = needProgram('docker-compose');

const FILES = ['docker-compose.yml', 'docker-compose.cluster.yml'];
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** What Compose makes of a file's text, in a folder that has this `.env`. */
function configOf(text: string, env = '') {
  const folder = dirname(scratchFile('.env', env));
  writeFileSync(join(folder, 'compose.yml'), text);
  return JSON.parse(execFileSync(COMPOSE, ['config', '--format', 'json'], { cwd: folder, encoding: 'utf8' }));
}

const servicesOf = (file: string) => configOf(read(file)).services;

describe.skipIf(!COMPOSE)('the compose files', () => {
  test.each(FILES)('%s restarts, rotates logs and opens one port', (file) => {
    const services = Object.values(servicesOf(file));
    for (const service of services) {
      expect(service).toMatchObject({ restart: 'unless-stopped', logging: { options: { 'max-size': '10m' } } });
    }
    expect(services.flatMap(({ ports }) => ports ?? [])).toHaveLength(1);
  });

  test.each(FILES)("%s keeps a password with a $, written as the manual's are", (file) => {
    const examples = read('docs/hosting.md').match(/^HOLDLINE_\w*PASSWORD=.*/gm);
    const env = examples.map((line) => line.replace(/for-\w+/, () => '$ecret99 #1')).join('\n');
    const { environment } = Object.values(configOf(read(file), env).services).find(({ build }) => build);
    // `config` doubles a $ that is to be taken as it is.
    expect(environment).toMatchObject({ HOLDLINE_PASSWORD: '$$ecret99 #1', HOLDLINE_ADMIN_PASSWORD: '$$ecret99 #1' });
  });

  test.each(FILES)('%s has an IPv6 network, unless that is turned off', (file) => {
    expect(configOf(read(file)).networks.default.enable_ipv6).toBe(true);
    expect(configOf(read(file), 'HOLDLINE_IPV6=false').networks.default.enable_ipv6).toBe(false);
  });

  test.each(FILES)('%s mounts packs and a word list where its variables say, once their lines are in use', (file) => {
    const text = read(file).replace(/# (?=HOLDLINE_|volumes:| *- \.\/)/g, '');
    for (const { environment, volumes } of Object.values(configOf(text).services).filter(({ build }) => build)) {
      const mounted = volumes.filter((volume) => volume.read_only).map(({ target }) => target);
      expect(mounted).toEqual(['/app/content', environment.HOLDLINE_PACKS, environment.HOLDLINE_WORD_LIST]);
    }
  });

  test("Prometheus's configuration has each node of the cluster", () => {
    const nodes = Object.entries(servicesOf('docker-compose.cluster.yml')).filter(([, { build }]) => build);
    expect(read('deploy/prometheus/prometheus.cluster.yml').match(/^ +- \{ targets.*/gm)).toEqual(
      nodes.map(([name, { networks }]) =>
        expect.stringMatching(`'${networks.default.ipv4_address}:2567'.*instance: ${name} `),
      ),
    );
  });

  test('each node, and the one that is ready to add, has the address that nginx works out from its name', () => {
    const withFourth = read('docker-compose.cluster.yml').replace(/^ {2}# (?=node4:| {2}[^-])/gm, '  ');
    const nodes = Object.values(configOf(withFourth).services).filter(({ build }) => build);
    const [, path, address] = /^ +~(\S+) (\S+):2567;/m.exec(read('deploy/nginx/nodes.conf'));
    expect(nodes).toHaveLength(4);
    for (const { environment, networks } of nodes) {
      const { number } = new RegExp(path).exec(`/${environment.HOLDLINE_NODE_NAME}/CODE`).groups;
      expect(networks.default.ipv4_address).toBe(address.replace('$number', number));
    }
  });
});
