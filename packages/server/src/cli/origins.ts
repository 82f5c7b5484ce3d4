export function parseOrigins(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
