import { thing, type Thing } from '../dungeon/model';

/** What fills a slot of a command: a thing, or words that name none, such as a way, a topic or a password. */
export type Operand = Thing | string;

/**
 * One thing that the player does, however it was worded. The game itself carries out these verbs, and any other only
 * through an event: `go` WAY, `get` ITEM (`via` its container), `drop` ITEM, `put` ITEM CONTAINER, `use` ITEM,
 * `equip` ITEM, `attack` [MONSTER], `open`, `close`, `lock` and `unlock` DOOR-or-CONTAINER (`via` a key), and `wait`.
 */
export interface Action {
  /** The name of a verb of the library, or of one that the dungeon adds. */
  readonly verb: string;
  readonly operands: readonly Operand[];
  /** The tool, source or target, which a command may leave out. An event that names none catches the action with any. */
  readonly via?: Thing;
}

/** The verb of `command: anything`. */
export const ANYTHING = 'anything';

/** Lets a turn pass. */
export const WAIT: Action = { verb: 'wait', operands: [] };

/** Leaves by a way. */
export function going(way: string): Action {
  return { verb: 'go', operands: [way] };
}

/** A verb whose operands are all items. */
export function withItems(verb: string, ...items: string[]): Action {
  return { verb, operands: items.map((id) => thing('items', id)) };
}

/** Strikes a kind of monster, or with none the likeliest one. */
export function attacking(monster?: string): Action {
  return { verb: 'attack', operands: monster === undefined ? [] : [thing('monsters', monster)] };
}

/** The things that an action names. */
export function thingsOf({ operands, via }: Action): Thing[] {
  return [...operands, via].filter((operand) => typeof operand === 'object');
}

/** Whether two things are one. */
export function isSame(one: Thing | undefined, other: Thing | undefined): boolean {
  return one?.id === other?.id && one?.section === other?.section;
}

/** The same for actions that differ at most in `via`. */
export function keyOf({ verb, operands }: Action): string {
  let key = verb;
  for (const operand of operands)
    key += typeof operand === 'string' ? `\n"${operand}` : `\n${operand.section} ${operand.id}`;
  return key;
}
