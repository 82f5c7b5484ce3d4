import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Claim, MatchResult, OwnResult, Records } from '@holdline/shared/protocol/http';
import { Refused } from '../refused.ts';
import { nullIfDamaged } from './backends/encoding.ts';
import { ownResultOf } from './ended-match.ts';
import type { RefuseOnFailure } from './failures.ts';
import { isHeldBack } from './hold-back.ts';
import type { Saver } from './saver.ts';
import type { Store } from './store.ts';

/**
 * Reads results, replays and old packs for the HTTP routes. It also knows the matches that are waiting to be saved, so
 * it never reports one of those as unknown. A method throws `Refused` if the store fails.
 */
export class Archive {
  private readingRecords: Promise<Records> | null = null;

  constructor(
    private readonly store: Store,
    private readonly saver: Saver,
    private readonly refuseOnFailure: RefuseOnFailure,
    private readonly isCluster: boolean,
  ) {}

  /** Call before reading a match, so that a match that has just ended is in the store. */
  async waitForSave(code: string): Promise<void> {
    const saved = this.saver.find(code);
    if (saved?.unsavedResult) saved.changed(0);
    if (saved) await this.saver.flushInTime();
  }

  /** With a member's token, the result also names the rematch, and does not wait for delayed spectators. */
  async result(code: string, token?: string): Promise<MatchResult | null> {
    const own = token ? await this.refuseOnFailure(this.readOwnResult({ code, token }), code) : null;
    return own?.result ?? this.refuseOnFailure(this.readPublicResult(code), code);
  }

  undelayedResult(code: string): Promise<MatchResult | null> {
    return this.refuseOnFailure(this.readResult(code), code);
  }

  async hasEnded(code: string): Promise<boolean> {
    return (await this.refuseOnFailure(this.readPublicResult(code).catch(nullIfDamaged))) !== null;
  }

  ownResult(claim: Claim): Promise<OwnResult> {
    return this.refuseOnFailure(this.readOwnResult(claim).catch(nullIfDamaged));
  }

  /** With a member's token, an ended match's replay does not wait for delayed spectators. */
  async replay(code: string, token?: string): Promise<Uint8Array | null> {
    const saved = this.saver.find(code);
    const isWhole = token !== undefined && (await this.ownResult({ code, token })) !== null;
    // The stored recording of such a match lacks its end.
    if (saved?.unsavedResult && (isWhole || !isHeldBack(saved.unsavedResult))) throw new Refused('unavailable');
    const file = await this.refuseOnFailure(this.store.replay(code, isWhole), code);
    if (!file && saved?.isSaving === false) throw new Refused('unavailable');
    return file;
  }

  /** Concurrent callers share one read, so that they can't delay the saves. */
  records(): Promise<Records> {
    this.readingRecords ??= this.refuseOnFailure(this.store.records()).finally(() => (this.readingRecords = null));
    return this.readingRecords;
  }

  pack(hash: string): Promise<Pack | null> {
    return this.refuseOnFailure(this.store.pack(hash));
  }

  media(id: AssetId): Promise<Uint8Array | null> {
    return this.refuseOnFailure(this.store.media(id));
  }

  private async readPublicResult(code: string): Promise<MatchResult | null> {
    const result = await this.readResult(code);
    return result && !isHeldBack(result) ? result : null;
  }

  private async readResult(code: string): Promise<MatchResult | null> {
    const result = this.saver.find(code)?.unsavedResult ?? (await this.store.result(code));
    if (!result && (await this.mayBeUnsavedElsewhere(code))) throw new Refused('unavailable');
    return result;
  }

  private async readOwnResult(claim: Claim): Promise<OwnResult> {
    const saved = this.saver.find(claim.code);
    if (!saved?.unsavedResult) return this.store.ownResult(claim);
    return ownResultOf(saved.unsavedResult, saved.source.match.snapshot(), claim.token);
  }

  /** If this node can't save, another node probably can't either. */
  private async mayBeUnsavedElsewhere(code: string): Promise<boolean> {
    return this.isCluster && !this.saver.find(code) && this.saver.problem !== null && this.store.knows(code);
  }
}
