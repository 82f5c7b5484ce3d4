export { PackFolder } from './reading/pack-folder.ts'; // TEMP-ALIAS
