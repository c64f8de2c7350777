/** A setting, flag or argument that cannot work. Its message is all that the user needs. */
export class UsageError extends Error {}
