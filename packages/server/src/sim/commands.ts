export { powerOf } from './commands/action-checks.ts'; // TEMP-ALIAS
export { startAction as commandStart, stopAction as commandStop } from './commands/actions.ts'; // TEMP-ALIAS
