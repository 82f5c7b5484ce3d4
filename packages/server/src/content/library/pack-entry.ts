import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { Log } from '../../log.ts';
import { fingerprintOf, readFingerprint } from '../reading/fingerprint.ts';
import type { Checker } from './checker.ts';
import type { Digest } from './digest.ts';
import { RESERVED_ID_ERROR } from './subfolders.ts';

/** A broken pack may have a thousand errors, and `holdline check` lists them all. */
const MAX_ERRORS_KEPT = 10;

function firstErrors(errors: string[]): string[] {
  const more = errors.length - MAX_ERRORS_KEPT;
  return more > 0 ? [...errors.slice(0, MAX_ERRORS_KEPT), `"holdline check" lists ${more} more.`] : errors;
}

/** One subfolder of a library, and what its latest check found. */
export class PackEntry {
  /** Null before the first check, and while the pack is broken. */
  version: Digest | null = null;
  errors: string[] = [];
  /** Of the files and folders that the latest check read. */
  fingerprints = new Map<string, string>();
  /** True while the folder is known to differ from what was checked. */
  isStale = true;
  private checking: Promise<void> | null = null;
  private isRemoved = false;

  constructor(
    readonly id: string,
    private readonly dir: string,
    private readonly checker: Checker,
    private readonly log: Log,
  ) {}

  get isChecking(): boolean {
    return this.checking !== null;
  }

  /** Looks at some of the files, or at all, and returns whether any has changed since the last look. */
  async look(paths = [...this.fingerprints.keys()]): Promise<boolean> {
    const { fingerprints } = this;
    const found = await Promise.all(paths.map(async (path) => [path, await readFingerprint(path)] as const));
    const changed = found.filter(([path, now]) => fingerprints.has(path) && fingerprints.get(path) !== now);
    for (const [path, now] of changed) fingerprints.set(path, now);
    // A check that ended meanwhile has brought fingerprints of its own.
    if (changed.length > 0 && fingerprints === this.fingerprints) this.isStale = true;
    return changed.length > 0;
  }

  /** Joins the check that is under way, if there is one. Never rejects. */
  check(): Promise<void> {
    return (this.checking ??= this.runCheck().finally(() => (this.checking = null)));
  }

  /** Settles once the entry is as new as the folder was at the call. Its checks go before those of the others. */
  async refresh(): Promise<void> {
    if (this.checking || this.fingerprints.size === 0) await this.checkFirst();
    await this.look();
    if (this.isStale) await this.checkFirst();
  }

  remove(): void {
    this.isRemoved = true;
    this.version = null;
  }

  private checkFirst(): Promise<void> {
    const checking = this.check();
    this.checker.hurry(this.dir);
    return checking;
  }

  private async runCheck(): Promise<void> {
    const { verdict, fingerprints } =
      this.id === DEFAULT_PACK_ID
        ? { verdict: { errors: [RESERVED_ID_ERROR] }, fingerprints: new Map<string, string>() }
        : await this.checker.check(this.dir);
    if ('errors' in verdict) this.leaveOut(verdict.errors);
    else this.serve(verdict);
    this.fingerprints = fingerprints.size > 0 ? fingerprints : new Map([[this.dir, fingerprintOf(this.dir)]]);
    this.isStale = false;
  }

  private serve(version: Digest): void {
    if (this.isRemoved) return;
    if (version.hash !== this.version?.hash)
      this.log.info({ packId: this.id, pack: version.hash }, this.version ? 'A pack has changed' : 'A pack is served');
    this.errors = [];
    this.version = version;
  }

  private leaveOut(errors: string[]): void {
    if (this.isRemoved) return;
    const kept = firstErrors(errors);
    if (kept.join('\n') !== this.errors.join('\n'))
      this.log.warn({ packId: this.id }, `The pack in ${this.dir} is left out:\n  ${kept.join('\n  ')}`);
    this.errors = kept;
    this.version = null;
  }
}
