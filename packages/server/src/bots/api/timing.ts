export { TICKS_PER_TURN } from '@holdline/shared/rules/time';
