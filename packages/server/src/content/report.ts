export { Report } from './reading/report.ts'; // TEMP-ALIAS
