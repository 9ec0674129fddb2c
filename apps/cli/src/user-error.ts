/** An error that the user can put right. They are shown its message as one line, with no stack. */
export class UserError extends Error {}
