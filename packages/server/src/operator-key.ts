/** The header in which a load test sends `--operator-key`. */
export const OPERATOR_KEY_HEADER = 'x-holdline-key';

export const OPERATOR_KEY_RULE = 'ASCII letters, digits and punctuation, and cannot be empty';

/** The key must fit in an HTTP header. */
export const isOperatorKey = (text: string): boolean => /^[!-~]+( +[!-~]+)*$/.test(text);
