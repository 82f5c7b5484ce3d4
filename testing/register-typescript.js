// Lets Node itself import this repository's TypeScript, in the workers that test files share.
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);
