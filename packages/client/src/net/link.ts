export { createConnection as createLink, joinConnection as joinLink } from './connection.ts'; // TEMP-ALIAS
