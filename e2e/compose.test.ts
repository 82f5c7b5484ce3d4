import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needProgram } from '../testing/needs.ts';
import { ROOT } from './support/server.ts';

const COMPOSE = needProgram('docker-compose');

const servicesOf = (file: string) =>
  JSON.parse(execFileSync(COMPOSE, ['-f', file, 'config', '--format', 'json'], { cwd: ROOT, encoding: 'utf8' }))
    .services;

describe.skipIf(!COMPOSE)('the compose files', () => {
  test.each(['docker-compose.yml', 'docker-compose.cluster.yml'])(
    '%s restarts, rotates logs and opens one port',
    (file) => {
      const services = Object.values(servicesOf(file));
      for (const service of services) {
        expect(service).toMatchObject({ restart: 'unless-stopped', logging: { options: { 'max-size': '10m' } } });
      }
      expect(services.flatMap(({ ports }) => ports ?? [])).toHaveLength(1);
    },
  );

  test('nginx knows each node of the cluster by its name and address', () => {
    const listed = readFileSync(join(ROOT, 'deploy/nginx/nodes.conf'), 'utf8').matchAll(
      /upstream (\w+) \{ server (.*):2567; \}/g,
    );
    const nodes = Object.values(servicesOf('docker-compose.cluster.yml')).filter(({ build }) => build);
    expect(
      nodes.map(({ environment, networks }) => [environment.HOLDLINE_NODE_NAME, networks.default.ipv4_address]),
    ).toEqual([...listed].map(([, name, address]) => [name, address]));
  });
});
