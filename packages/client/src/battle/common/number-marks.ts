/** Characters that stand for small pictures in a rising number, so that its kind never rests on colour alone. */
export const Mark = { magic: '✦', resisted: '✧', pure: '◆', absorbed: '⛊' } as const;
