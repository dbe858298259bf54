/** The call is wrong or the machine lacks something, so nobody can be marked. */
export class UsageError extends Error {}
