/** An empty field gives null, which stands for a random seed. */
export function parseSeed(typed: string): number | null | 'invalid' {
  // A Chinese keyboard may type full-width digits.
  const text = typed.normalize('NFKC').trim();
  if (!text) return null;
  // Fifteen digits always fit a number exactly.
  return /^-?\d{1,15}$/.test(text) ? Number(text) : 'invalid';
}
