export * from './environment.ts'; // TEMP-ALIAS
export type { MatchEnvironment as MatchHost } from './environment.ts'; // TEMP-ALIAS
