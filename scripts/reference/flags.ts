import type { Argument, Command, Option } from 'commander';
import { integerRanges } from '../../packages/server/src/cli/options.ts';
import { choices, code, described, GENERATED, prose, range, table } from './markdown.ts';

const INTRODUCTION = `Run a command as \`npx holdline COMMAND\`. With \`--help\`, it prints its part of this page.

Most flags can also be set by an environment variable. A flag wins over its variable, and an empty variable counts as unset.
Use the variables for secrets, because other users of a machine can see flags. Holdline reads no \`.env\` file.
If a flag is repeated, its last value counts, and there is a warning.

[Hosting](hosting.md) explains \`serve\`, [Modding](modding.md) \`init\` and \`check\`, [Bots](bots.md) \`simulate\`, \`bot\` and \`loadtest\`,
and [Saves](saves.md#backup-and-restore) \`backup\` and \`restore\`.`;

/** A default that the command works out for itself is written at the end of the description. */
const WRITTEN_DEFAULT = / \(default: (.+)\)$/;

function sentence(name: string, description: string): string {
  const text = described(name, description).replace(WRITTEN_DEFAULT, '');
  return prose(text.replace(/(^|; )(.)/g, (_, stop: string, first: string) => (stop && '. ') + first.toUpperCase()));
}

function defaultOf(flag: Option): string {
  if (flag.mandatory) return '**required**';
  const written = flag.defaultValueDescription ?? WRITTEN_DEFAULT.exec(flag.description)?.[1];
  if (written) return prose(written);
  if (!flag.required) return flag.defaultValue ? 'on' : 'off';
  return flag.defaultValue === undefined ? 'none' : code(String(flag.defaultValue));
}

function valuesOf(flag: Option): string {
  const bounds = integerRanges.get(flag);
  return flag.argChoices ? choices(flag.argChoices) : range(bounds?.min, bounds?.max);
}

function flagTable(flags: Option[]): string {
  const rows = flags.map((flag) => [
    code(flag.flags),
    flag.envVar ? code(flag.envVar) : '',
    defaultOf(flag),
    valuesOf(flag),
    sentence(flag.flags, flag.description),
  ]);
  return table(['Flag', 'Variable', 'Default', 'Values', 'Meaning'], rows);
}

function describeArgument(argument: Argument): string {
  const [name, written] = [argument.name(), WRITTEN_DEFAULT.exec(argument.description)?.[1]];
  return `${code(name)}: ${sentence(name, argument.description)}.${written ? ` The default is ${written}.` : ''}`;
}

function commandSection(command: Command): string[] {
  const groups = new Set(command.options.map((flag) => flag.helpGroupHeading));
  return [
    `## ${command.name()}`,
    `\`\`\`sh\nholdline ${command.name()} ${command.usage()}\n\`\`\``,
    `${sentence(command.name(), command.description())}.`,
    ...command.registeredArguments.map(describeArgument),
    ...[...groups].flatMap((group) => [
      ...(group ? [`### ${group.replace(/:$/, '')}`] : []),
      flagTable(command.options.filter((flag) => flag.helpGroupHeading === group)),
    ]),
  ];
}

export function flagsPage(program: Command): string {
  return ['# Commands and flags', GENERATED, INTRODUCTION, ...program.commands.flatMap(commandSection)].join('\n\n');
}
