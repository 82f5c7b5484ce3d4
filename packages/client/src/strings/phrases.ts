/**
 * Each key has its English, then its Simplified Chinese, so neither can be left out.
 * `{name}` stands for a parameter, and `{count:wave|waves}` picks a word by one.
 */
export type Phrases = Record<string, readonly [en: string, zh: string]>;

/** The names of the parameters in a phrase. */
export type ParameterOf<Text extends string> = Text extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name}:${string}` ? Name : Slot) | ParameterOf<Rest>
  : never;

export function fill(text: string, parameters: Record<string, string | number>): string {
  return text.replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_slot, name: string, one?: string, many?: string) => {
    if (one === undefined || many === undefined) return String(parameters[name]);
    return parameters[name] === 1 ? one : many;
  });
}
