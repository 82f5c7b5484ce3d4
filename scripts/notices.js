// Writes the licence notices of the packages that a bundle really holds.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILE_NAME = 'THIRD-PARTY-NOTICES.txt';
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)\b/i;
const COPYRIGHT_LINE = /Copyright ?(\(c\)|©|\d{4}).*/g;

const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');
const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'));

/** Each package's folder, with its files that are in the bundle. */
function byPackage(files) {
  const packages = new Map();
  for (const file of files) {
    const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
    if (folder) packages.set(folder, [...(packages.get(folder) ?? []), file]);
  }
  return packages;
}

function noticeOf(folder, files) {
  const { name, version, license, author } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    // Vite's licence file also lists its own build tools, which are not in the page.
    .map((file) => read(folder, file).split('# Licenses of bundled dependencies')[0].trim());
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, and has no licence.`);
    const credit = author ? `, and names its author as ${author.name ?? author}` : '';
    texts.push(`This package has no licence file. It declares the licence ${license}${credit}.`);
  }
  // A package may hold code that it took from others, credited only in a comment that the bundler drops.
  const credits = files
    .filter((file) => /\.[cm]?js$/.test(file))
    .flatMap((file) => read(file).match(COPYRIGHT_LINE) ?? []);
  const others = [...new Set(credits)].filter((line) => !texts.some((text) => text.includes(line)));
  if (others.length > 0) texts.push(['Its source also says:', ...others.sort()].join('\n  '));
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** `files` are absolute paths. Holdline's own are skipped. */
export function writeNotices(outDir, what, files) {
  const notices = new Set([...byPackage(files)].map(([folder, own]) => noticeOf(folder, own)));
  const parts = [`Holdline's ${what} contains these packages, each under its own licence.`, ...[...notices].sort()];
  writeFileSync(join(outDir, FILE_NAME), `${parts.join(`\n\n${'='.repeat(80)}\n`)}\n`);
}
