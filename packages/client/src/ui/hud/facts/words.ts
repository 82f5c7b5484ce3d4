import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { LocalText } from '@holdline/shared/content/text';
import { StateTag } from '@holdline/shared/rules/tags';
import { packText, t } from '../../../strings/t.ts';

const MAX_NAME_LENGTH = 48;
const MAX_LISTED = 8;

export function present(parts: (string | false | null | undefined)[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

/** Unlike an amount, a time isn't rounded to a whole number. */
export function seconds(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function clipped(text: string): string {
  const characters = [...text];
  return characters.length > MAX_NAME_LENGTH ? `${characters.slice(0, MAX_NAME_LENGTH).join('')}…` : text;
}

export function nameOf({ name }: { name: LocalText }): string {
  return clipped(packText(name));
}

/** A name inside a sentence. Chinese has no capitals to set it apart, so it gets brackets. */
export function quoted(entry: { name: LocalText }): string {
  return t('name.quoted', { name: nameOf(entry) });
}

/** Describes the first few items, and says so if there are more. */
export function listOf<Item>(items: readonly Item[], describe: (item: Item) => string, by = t('fact.list')): string {
  return present([...items.slice(0, MAX_LISTED).map(describe), items.length > MAX_LISTED && t('fact.more')]).join(by);
}

export function withNotes(text: string, notes: string[]): string {
  return notes.length > 0 ? t('fact.note', { text, note: notes.join(t('fact.comma')) }) : text;
}

/** The rules' tags that have wording. Any other is treated like a pack's own. */
const STATE_NAMES = ['Stunned', 'Locked', 'Unblockable', 'Flying', 'Hidden', 'Revealed', 'Invulnerable'] as const;

function stateNameOf(tag: string): (typeof STATE_NAMES)[number] | undefined {
  return STATE_NAMES.find((name) => StateTag[name] === tag);
}

/** What the rules do with each of these tags. A pack's own tags do nothing by themselves, and are left out. */
export function tagRules(tags: readonly string[]): string[] {
  return [...new Set(tags)].flatMap((tag) => stateNameOf(tag) ?? []).map((name) => t(`rule.${name}`));
}

/** A tag as an adjective. A pack's own tag goes by the status that grants it, which is what a player sees. */
export function tagWord({ statuses }: Pack, tag: string): string {
  const known = stateNameOf(tag);
  if (known) return t(`state.${known}`);
  if (tag === 'Hero' || tag === 'Boss' || tag === 'Melee' || tag === 'Ranged') return t(`state.${tag}`);
  const status =
    Object.values(statuses).find(({ grants }) => grants.includes(tag)) ??
    lookup(statuses, tag.replace(/^Effect\./, ''));
  return t('state.other', { name: status ? nameOf(status) : clipped(tag.slice(tag.lastIndexOf('.') + 1)) });
}

const KINDS = ['Melee', 'Ranged', 'Mage', 'Shooter', 'Healer', 'Promoted', 'Summon', 'Hero', 'Boss', 'Minion'] as const;

/** Those whose class has a tag. A family's tag is the id of its first class, in PascalCase. */
export function classTagWord(pack: Pack, tag: string): string {
  const kind = KINDS.find((name) => name === tag);
  if (kind) return t(`kind.${kind}`);
  const head = Object.values(pack.classes).find(({ id }) => id.replaceAll('_', '') === tag.toLowerCase());
  return head ? t('kind.family', { name: nameOf(head) }) : t('kind.other', { state: tagWord(pack, tag) });
}
