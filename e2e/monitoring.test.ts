import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { needProgram } from '../testing/needs.ts';
import { scratchFile } from './support/command.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { ROOT, startServer } from './support/server.ts';

const PROMTOOL = needProgram('promtool');

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

const RULES = read('deploy/prometheus/alerts.yml');
const ALERTS = captures(RULES, /- alert: (\w+)/g);
const DASHBOARD = JSON.parse(read('deploy/grafana/dashboard.json'));
const PANELS = DASHBOARD.panels.filter(({ type }) => type !== 'row');
const PANEL_QUERIES: string[] = PANELS.flatMap(({ targets }) => targets.map(({ expr }) => expr));
const VARIABLE_QUERIES = DASHBOARD.templating.list.flatMap(({ query }) =>
  captures(query, /^label_values\((.*), \w+\)$/g),
);
/** As Grafana sends them. */
const QUERIES = [...PANEL_QUERIES, ...VARIABLE_QUERIES].map((query) =>
  query
    .replace(/\$__(rate_interval|range)\b/g, '1m')
    .replace(/\$job\b/g, 'holdline')
    .replace(/\$instance\b/g, '.+'),
);

function promtool(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(PROMTOOL, args, {
    cwd: join(ROOT, 'deploy/prometheus'),
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** Each metric in a query, with the parts of its lines in /metrics that the query's labels ask for. */
function selectorsIn(query: string) {
  const bare = query.replace(/\b(by|without|ignoring) \(.*?\)|\[\w+\]/g, '(').replace(/\band\b/g, '');
  return [...bare.matchAll(/\b([a-z_]\w*)\b(?! *\()(?:\{(.*?)\})?/g)].map(([, name, matchers = '']) => ({
    name,
    labels: [...matchers.matchAll(/(\w+)[!=~]+"(.*?)"/g)]
      .filter(([, label]) => label !== 'job' && label !== 'instance')
      .flatMap(([, label, values]) => values.split('|').map((value) => `${label}="${value}"`)),
  }));
}

describe.skipIf(!PROMTOOL)('promtool', () => {
  test('accepts the rules, and both scrape configurations load them', () => {
    const found = `${ALERTS.length} rules found`;
    expect(promtool('check', 'rules', 'alerts.yml')).toContain(found);
    for (const file of ['prometheus.yml', 'prometheus.cluster.yml'])
      expect(promtool('check', 'config', file)).toContain(found);
  });

  test('sees each alert fire, and stay quiet', () => {
    promtool('test', 'rules', 'alerts.test.yml');
    const cases = read('deploy/prometheus/alerts.test.yml');
    for (const pattern of [/alertname: (\w+)\n.*\n.*\n +- exp_labels/g, /alertname: (\w+),.*exp_alerts: \[\]/g])
      expect(new Set(captures(cases, pattern))).toEqual(new Set(ALERTS));
  });

  test("parses each of the dashboard's queries", () => {
    const rules = QUERIES.map((expr, index) => ({ record: `query_${index}`, expr }));
    const file = scratchFile('queries.yml', JSON.stringify({ groups: [{ name: 'dashboard', rules }] }));
    expect(promtool('check', 'rules', file)).toContain(`${QUERIES.length} rules found`);
  });
});

test("every panel follows the dashboard's variables", () => {
  expect(DASHBOARD.templating.list.map(({ name }) => name)).toEqual(['datasource', 'job', 'instance']);
  for (const { datasource } of PANELS) expect(datasource.uid).toBe('${datasource}');
  for (const query of PANEL_QUERIES) expect(query).toContain('{job="$job", instance=~"$instance"');
});

test('the manual lists every alert', () => {
  for (const alert of ALERTS) expect(read('docs/hosting.md')).toContain(`\`${alert.replace('Holdline', '')}\``);
});

test.skipIf(!REDIS)('the dashboard and the rules name only series that a new node exports', async () => {
  const content = writeQuickPack(mkdtempSync(join(tmpdir(), 'holdline-')));
  onTestFinished(() => rmSync(content, { recursive: true }));
  await using redis = await startRedis();
  await using node = await startServer({ args: ['--content', content, '--redis', redis.url] });
  // Prometheus adds `up`, and only Linux counts open files.
  const others = ['up 1', ...(process.platform === 'linux' ? [] : ['process_open_fds 0', 'process_max_fds 0'])];
  const lines = [...(await (await node.fetch('metrics')).text()).split('\n'), ...others];

  const ruleQueries = captures(RULES, /expr: (?:\|-)?([^]*?)\n +(?:for|labels):/g);
  expect(ruleQueries).toHaveLength(ALERTS.length);
  for (const query of [...QUERIES, ...ruleQueries]) {
    const selectors = selectorsIn(query);
    expect(selectors, query).not.toEqual([]);
    for (const { name, labels } of selectors) {
      const series = lines.filter((line) => line.split(/[{ ]/)[0] === name).join('\n');
      for (const part of [name, ...labels]) expect.soft(series, query).toContain(part);
    }
  }
});
