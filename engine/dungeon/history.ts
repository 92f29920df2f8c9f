interface Stack<T> {
  readonly top: T;
  readonly below: Stack<T> | undefined;
}

/** Values to undo to and redo to. Immutable, and without limit. */
export interface History<T> {
  readonly past?: Stack<T>;
  readonly present: T;
  readonly future?: Stack<T>;
  /** Names the gesture that made the present, which may still add to it. */
  readonly gesture?: string;
}

/** Makes a value the present. Changes with the same `gesture`, one after another, are one step. */
export function record<T>(history: History<T>, present: T, gesture?: string): History<T> {
  const isSameStep = gesture !== undefined && gesture === history.gesture;
  return { past: isSameStep ? history.past : { top: history.present, below: history.past }, present, gesture };
}

/** One step back, if there is one. */
export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return past ? { past: past.below, present: past.top, future: { top: present, below: future } } : history;
}

/** One step forward again, if there is one. */
export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return future ? { past: { top: present, below: past }, present: future.top, future: future.below } : history;
}
