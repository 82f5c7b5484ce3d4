export { checkSpotsCanBlock } from './tiled/spot-reach.ts'; // TEMP-ALIAS
