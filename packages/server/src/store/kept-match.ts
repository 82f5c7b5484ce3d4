export { snapshotOf, type SavedMatch as KeptMatch, type SaveSource as Subject } from './saved-match.ts'; // TEMP-ALIAS
