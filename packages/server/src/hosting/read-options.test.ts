import { Command } from 'commander';
import { expect, test } from 'vitest';
import { registerServe } from '../cli/serve.ts';
import { readOptions } from './read-options.ts';
import { RULES } from './setting-rules.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

// The compiler keeps `ServerOptions` in step with `RULES`.
test('every flag of serve is an option, and every option a flag', () => {
  const program = new Command();
  registerServe(program);
  const flags = program.commands[0].options.map((flag) => flag.attributeName());
  expect(flags.sort()).toEqual(Object.keys(RULES).sort());
});

test('an option that is left out or undefined has its default', () => {
  expect(readOptions({ port: undefined, hooks: undefined })).toEqual({ settings: DEFAULT_SETTINGS, hooks: {} });
});

test('values are cleaned as the flags are', () => {
  const options = { allowOrigins: ['HTTPS://A.example/'], publicAddress: 'wss://a.example/1/', trustProxy: 2 };
  expect(readOptions(options).settings).toMatchObject({
    allowOrigins: ['https://a.example'],
    publicAddress: 'a.example/1',
    trustProxy: '2',
  });
});

class Club {
  members = new Set(['Ada']);
  onJoin({ auth }) {
    return this.members.has(auth);
  }
}

class Misspelt extends Club {
  onchat() {}
}

test('hooks may be an instance of a class, and options may be inherited', () => {
  const { settings, hooks } = readOptions(Object.create({ password: 'x', hooks: new Club() }));
  expect(settings.password).toBe('x');
  expect(hooks.onJoin({ name: '', role: 'player', code: '', auth: 'Ada' })).toBe(true);
});

test.each([
  [{ pasword: 'x' }, /no option "pasword"\. Did you mean "password"/],
  [{ hooks: { onjoin() {} } }, /no hook "onjoin"\. Did you mean "onJoin"/],
  [{ hooks: new Misspelt() }, /no hook "onchat"\. Did you mean "onChat"/],
  [{ hooks: Promise.resolve({ onJoin() {} }) }, /"hooks".*none of onJoin/],
  [{ onJoin() {} }, /no option "onJoin"/],
  [{ hooks: { onJoin: true } }, /hook "onJoin".*function/],
  [{ hooks: () => false }, /hooks as an object/],
  [null, /options as an object/],
  [{ port: 65_536 }, /"port".*from 0 to 65535/],
  [{ maxRooms: 1.5 }, /"maxRooms".*at least 1/],
  [{ password: '' }, /"password".*empty/],
  [{ password: null }, /"password".*string/],
  [{ private: true }, /"private" needs a password/],
  [{ trustProxy: true }, /"trustProxy".*whole number/],
  [{ watch: 1 }, /"watch".*true or false/],
  [{ redis: 'http://:secret@localhost' }, /^The option "redis" is not valid\. It takes a URL such as [^@]*$/],
  [{ operatorKey: 'clé' }, /"operatorKey".*ASCII/],
  [{ nodeName: 'a/b' }, /"nodeName"/],
  [{ allowOrigins: ['*'] }, /"allowOrigins".*wildcard/],
  [{ logLevel: 'loud' }, /"logLevel".*debug, info/],
])('%o is refused by name', (options: any, message) => {
  expect(() => readOptions(options)).toThrow(message);
});
