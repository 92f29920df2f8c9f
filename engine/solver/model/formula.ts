/** A fact or its negation: twice the fact's number, plus 1 if negated. */
export type Literal = number;

/** Stands for what the facts cannot tell, such as whether a thing that was dropped somewhere lies in this very room. */
export const UNKNOWN = 'unknown';

/** A predicate in one room, over facts that hold wherever the player is. Only literals are negated. */
export type Formula =
  boolean | Literal | typeof UNKNOWN | { readonly isAll: boolean; readonly parts: readonly Formula[] };

/** The opposite literal. */
export function opposite(literal: Literal): Literal {
  return literal ^ 1;
}

/** Whether a literal is a fact, and not the negation of one. */
export function isPositive(literal: Literal): boolean {
  return (literal & 1) === 0;
}

function join(isAll: boolean, given: readonly Formula[]): Formula {
  const parts = new Set<Formula>();
  for (const part of given) {
    if (part === !isAll) return part;
    if (typeof part === 'object' && part.isAll === isAll) for (const inner of part.parts) parts.add(inner);
    else if (part !== isAll) parts.add(part);
  }
  return parts.size > 1 ? { isAll, parts: [...parts] } : ([...parts].at(0) ?? isAll);
}

/** Holds when each part does. Constants are folded away. */
export function and(parts: readonly Formula[]): Formula {
  return join(true, parts);
}

/** Holds when one part does. Constants are folded away. */
export function or(parts: readonly Formula[]): Formula {
  return join(false, parts);
}

/** Holds when a formula does not. */
export function not(formula: Formula): Formula {
  if (typeof formula === 'object') return { isAll: !formula.isAll, parts: formula.parts.map(not) };
  if (typeof formula === 'number') return opposite(formula);
  return formula === UNKNOWN ? formula : !formula;
}

/** Whether a formula holds, taking `unknown` for what cannot be told: true asks "may it?" and false "must it?". */
export function evaluate(formula: Formula, isTrue: (literal: Literal) => boolean, unknown: boolean): boolean {
  if (typeof formula === 'number') return isTrue(formula);
  if (typeof formula !== 'object') return formula === UNKNOWN ? unknown : formula;
  for (const part of formula.parts) if (evaluate(part, isTrue, unknown) !== formula.isAll) return !formula.isAll;
  return formula.isAll;
}

/** Whether a formula has a part that the facts cannot tell. */
export function hasUnknown(formula: Formula): boolean {
  return typeof formula === 'object' ? formula.parts.some(hasUnknown) : formula === UNKNOWN;
}

/** Every literal in a formula. */
export function literalsOf(formula: Formula): Literal[] {
  if (typeof formula === 'object') return formula.parts.flatMap(literalsOf);
  return typeof formula === 'number' ? [formula] : [];
}

/** The literals that hold whenever a formula does, as far as its outermost "and" shows. */
export function conjunctsOf(formula: Formula): Literal[] {
  const parts = typeof formula === 'object' && formula.isAll ? formula.parts : [formula];
  return parts.filter((part) => typeof part === 'number');
}

/** The literals that keep a formula from holding. */
export function missingFrom(formula: Formula, isTrue: (literal: Literal) => boolean): Literal[] {
  if (evaluate(formula, isTrue, false)) return [];
  return typeof formula === 'object' ? formula.parts.flatMap((part) => missingFrom(part, isTrue)) : literalsOf(formula);
}
