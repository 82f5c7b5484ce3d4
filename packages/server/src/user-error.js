/** A mistake that the user can put right. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {
}
