/** A mistake that the user can correct. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {}
