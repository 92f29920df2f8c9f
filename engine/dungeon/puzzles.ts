import type { DoorState, Dungeon, Section, Thing } from './model';

/** Holds when all its parts do. Absent and empty parts ask nothing. */
export interface Condition {
  /** The player is in one of these rooms. */
  readonly reach?: readonly string[];
  readonly carry?: readonly string[];
  /** Items or monsters. */
  readonly here?: readonly string[];
  readonly inside?: readonly { readonly container: string; readonly items: readonly string[] }[];
  /** Doors or containers. */
  readonly open?: readonly string[];
  readonly defeat?: readonly string[];
  readonly done?: readonly { readonly event: string; readonly times: number }[];
  /** Counted from an event's last firing, or with none from the start of the game. */
  readonly after?: readonly { readonly event?: string; readonly turns: number }[];
  readonly any?: readonly Condition[];
  /** None of the things that it lists holds. */
  readonly not?: Condition;
}

/** Text, or several texts of which the first whose condition holds is shown. */
export type Prose = string | readonly { readonly if?: Condition; readonly text: string }[];

/** Items or monsters to remove or place: in a room or container, or with no `where` where the player is. */
export interface Placement {
  readonly where?: string;
  readonly things: readonly string[];
}

/** When an event without a command is tried. */
export const MOMENTS = ['turn', 'arrive'] as const;
/** How an event can end the game. */
export const ENDINGS = ['won', 'lost'] as const;

/** Something that an author makes happen. The effects, from `say` on, run in the order in which they stand here. */
export interface PuzzleEvent {
  /** Anywhere if absent or empty. */
  readonly room?: readonly string[];
  /** As the author wrote them, with ids for things. */
  readonly command?: readonly string[];
  readonly when?: (typeof MOMENTS)[number];
  readonly if?: Condition;
  readonly else?: string;
  readonly repeat?: boolean;
  readonly hint?: string;
  readonly say?: string;
  readonly remove?: readonly Placement[];
  readonly place?: readonly Placement[];
  readonly give?: readonly string[];
  /** Each `target` is a door or a container. */
  readonly set?: readonly { readonly target: string; readonly state: DoorState }[];
  readonly move?: string;
  readonly hurt?: number;
  readonly heal?: number;
  readonly score?: number;
  readonly reset?: readonly string[];
  readonly end?: (typeof ENDINGS)[number];
}

/** What a mention can be of: an entry of a table, or an item that has `holds`. */
export type Sort = Section | 'containers';

/** The places where a mention can be of more than one sort, with those sorts. */
export const SORTS = {
  /** `here`, `remove` and `place`. */
  present: ['items', 'monsters'],
  /** `open` and `set`. */
  openable: ['doors', 'containers'],
  /** The keys of `remove` and `place`. */
  holder: ['rooms', 'containers'],
  /** The nouns of a command. */
  noun: ['items', 'monsters', 'doors'],
} as const satisfies Record<string, readonly Sort[]>;

/** Every thing that an id could mean. A playable dungeon has exactly one for each mention outside a command. */
export function meaningsOf(dungeon: Dungeon, id: string, sorts: readonly Sort[]): Thing[] {
  return sorts.flatMap((sort): Thing | [] => {
    if (sort !== 'containers') return dungeon[sort].has(id) ? { section: sort, id } : [];
    return dungeon.items.get(id)?.holds ? { section: 'items', id } : [];
  });
}

/** Whether a condition asks nothing. */
export function isBlank(condition: Condition): boolean {
  const { not, ...lists } = condition;
  return Object.values<readonly unknown[] | undefined>(lists).every((list) => !list?.length) && (!not || isBlank(not));
}

/** False for an open-ended game. */
export function hasGoal({ goal, events }: Dungeon): boolean {
  return !isBlank(goal) || events.rows().some(([, { end }]) => end === 'won');
}

/** Some items and all that they hold before play, however deep. A container that holds itself is opened once. */
export function withContents({ items }: Dungeon, ids: readonly string[]): string[] {
  const [found, opened] = [[...ids], new Set<string>()];
  for (const id of found) {
    if (opened.has(id)) continue;
    opened.add(id);
    for (const held of items.get(id)?.holds ?? []) found.push(held);
  }
  return found;
}

/** Every text that prose can show. */
export function textsOf(prose: Prose | undefined): string[] {
  return typeof prose === 'string' ? [prose] : (prose ?? []).map(({ text }) => text);
}

/** The text that prose shows when no condition holds. */
export function plainTextOf(prose: Prose | undefined): string | undefined {
  return typeof prose === 'string' ? prose : prose?.find((passage) => !passage.if)?.text;
}
