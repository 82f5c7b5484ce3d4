/** The header in which a load test sends `--operator-key`. */
export const OPERATOR_KEY_HEADER = 'x-holdline-key';
