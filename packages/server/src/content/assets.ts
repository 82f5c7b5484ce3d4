export { Assets } from './reading/assets.ts'; // TEMP-ALIAS
