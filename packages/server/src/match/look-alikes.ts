/** Each Latin letter, and the digits, signs and Cyrillic and Greek letters that are drawn like it. */
const LOOK_ALIKES: Record<string, string> = {
  a: 'АаΑαɑ',
  b: 'ВвΒβЬь',
  c: 'СсϹϲ',
  d: 'Ԁԁ',
  e: 'ЕеΕε',
  g: 'ɡ',
  h: 'НнҺһΗ',
  i: 'ıɩІіΙι1',
  j: 'Јјϳ',
  k: 'КкΚκ',
  l: 'Ӏӏ|ǀ',
  m: 'МмΜ',
  n: 'Νη',
  o: 'ОоΟοՕօ0',
  p: 'РрΡρ',
  q: 'Ԛԛ',
  s: 'Ѕѕ5',
  t: 'ТтΤτ',
  u: 'υս',
  v: 'Ѵѵν',
  w: 'Ԝԝ',
  x: 'ХхΧχ',
  y: 'УуҮүΥγ',
  z: 'Ζ',
};

const LATIN_FOR = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);

/** What follows a right-to-left override is drawn backwards. */
const OVERRIDDEN = /\u202E([^\u202C]*)/gu;
const ACCENTS = /[\u0300-\u036F]/gu;
const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Format}\u2800]/gu;

/** The text in small letters, Latin where they look it, with no accents, spaces or invisible characters. */
export function plainLettersOf(text: string): string {
  const letters = [...text.normalize('NFKD').replace(ACCENTS, '').replace(UNSEEN, '')];
  return letters.map((letter) => LATIN_FOR.get(letter) ?? letter.toLowerCase()).join('');
}

/** Two names that a reader could take for each other have the same skeleton. */
export function skeletonOf(name: string): string {
  const drawn = name.replace(OVERRIDDEN, (_, run: string) => [...run].reverse().join(''));
  // In many fonts a capital I is a small L.
  return plainLettersOf(drawn).replaceAll('i', 'l').replaceAll('rn', 'm').replaceAll('vv', 'w');
}
