import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeQuickPack } from '../../../packages/server/src/store/testing/quick-pack.ts';

const BOT = `import { ActionTag, type Bot } from 'holdline/bot';
enum Spot { Road = 4 }
const play: Bot = async ({ units, request }) => {
  if (units.length === 0) await request('startAction', { action: ActionTag.Place, class: 'guard', spot: Spot.Road });
};
export default play;
`;

/** In a folder that has installed the package, a TypeScript bot plays, and the schema is where the docs say. */
export async function expectTools(dir: string) {
  const installed = join(dir, 'node_modules/holdline');
  writeFileSync(join(dir, 'typed-bot.ts'), BOT);
  const content = writeQuickPack(join(dir, 'quick-pack'));
  const args = ['simulate', '--bot', 'typed-bot.ts', '--content', content, '--level', '2', '--json'];
  const events = execFileSync(process.execPath, [join(installed, 'dist/holdline.js'), ...args], { cwd: dir });
  expect(String(events)).toContain('"guard"');

  const [, named] = /^npx schema-codegen (\S+)/m.exec(readFileSync(join(installed, 'docs/clients.md'), 'utf8'));
  const exported = createRequire(join(dir, 'index.js')).resolve('holdline/schema/match-state.ts');
  expect(realpathSync(join(dir, named))).toBe(exported);
  expect(readFileSync(exported, 'utf8')).toContain('export const MatchState = schema(');
}
