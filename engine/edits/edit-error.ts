/** Thrown by an edit that would overwrite something or make no sense. Its message is for the author. */
export class EditError extends Error {}
