// These tests mostly wait for countdowns and leases. Vitest runs tests concurrently only within one file.
import './survival/one-server.ts';
import './survival/cluster.ts';
import './survival/leases.ts';
import './survival/issued-codes.ts';
import './survival/runaway.ts';
import './survival/party.ts';
import './survival/stored-data.ts';
import './survival/data-folder.ts';
import './survival/backups.ts';
import './survival/browser.ts';
