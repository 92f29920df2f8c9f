/** An id with its value. */
export type Row<T> = readonly [id: string, value: T];

/** One place in a table that differs between two versions. Different ids on the two sides mean a rename. */
export interface RowChange<T> {
  readonly before?: Row<T>;
  readonly after?: Row<T>;
}

type Chunk<T> = readonly (Row<T> | undefined)[];

const CHUNK_SIZE = 64;

/**
 * An immutable map that keeps its order, through renames too, and can list what changed since an earlier version
 * without visiting the rest. The persistent-map libraries offer neither, and the file writer and the map need both.
 */
export class Table<T> implements Iterable<Row<T>> {
  readonly #chunks: readonly Chunk<T>[];
  /** Every slot that an id has had in any related version. Shared and only added to, so a look-up checks the slot. */
  readonly #slots: Map<string, number[]>;
  readonly size: number;

  private constructor(chunks: readonly Chunk<T>[], slots: Map<string, number[]>, size: number) {
    this.#chunks = chunks;
    this.#slots = slots;
    this.size = size;
  }

  /** A table of these rows, whose ids must all differ. */
  static of<T>(rows: Iterable<Row<T>> = []): Table<T> {
    const chunks: Row<T>[][] = [];
    const slots = new Map<string, number[]>();
    for (const row of rows) {
      if (slots.size % CHUNK_SIZE === 0) chunks.push([]);
      chunks[chunks.length - 1].push(row);
      slots.set(row[0], [slots.size]);
    }
    return new Table(chunks, slots, slots.size);
  }

  /** Takes `undefined` too, so that an optional reference needs no test of its own. */
  get(id: string | undefined): T | undefined {
    return this.#rowAt(this.#slotOf(id))?.[1];
  }

  /** The value of an id that the caller knows to be here. */
  need(id: string): T {
    const value = this.get(id);
    if (value === undefined) throw new Error(`"${id}" is not defined.`);
    return value;
  }

  /** Whether the id is in this version. */
  has(id: string | undefined): boolean {
    return this.#slotOf(id) >= 0;
  }

  /** Replaces a value in its place, or adds it at the end. */
  set(id: string, value: T): Table<T> {
    if (this.#chunks.length === 0) return Table.of([[id, value]]);
    const slot = this.#slotOf(id);
    if (slot >= 0) return this.#rowAt(slot)?.[1] === value ? this : this.#put(slot, [id, value], this.size);
    const last = this.#chunks.length - 1;
    return this.#put(last * CHUNK_SIZE + this.#chunks[last].length, [id, value], this.size + 1);
  }

  /** Leaves the table as it is when the id is absent. */
  update(id: string, change: (value: T) => T): Table<T> {
    const value = this.get(id);
    return value === undefined ? this : this.set(id, change(value));
  }

  /** The rows that remain keep their places. */
  delete(id: string): Table<T> {
    const slot = this.#slotOf(id);
    return slot < 0 ? this : this.#put(slot, undefined, this.size - 1);
  }

  /** Keeps the row's place. `to` must be free. */
  rename(from: string, to: string): Table<T> {
    const slot = this.#slotOf(from);
    return slot < 0 ? this : this.#put(slot, [to, this.need(from)], this.size);
  }

  /** Rows for which `change` returns the same value stay shared with this version. */
  map(change: (value: T, id: string) => T): Table<T> {
    const chunks = mapShared(this.#chunks, (chunk) =>
      mapShared(chunk, (row): Row<T> | undefined => {
        if (!row) return row;
        const value = change(row[1], row[0]);
        return value === row[1] ? row : [row[0], value];
      }),
    );
    return chunks === this.#chunks ? this : new Table(chunks, this.#slots, this.size);
  }

  /** In table order. Quick when the two are versions of one table, and still right when they are not. */
  changesSince(earlier: Table<T>): RowChange<T>[] {
    const changes: RowChange<T>[] = [];
    for (let index = 0; index < Math.max(this.#chunks.length, earlier.#chunks.length); index++) {
      const [old, now] = [earlier.#chunks[index] ?? [], this.#chunks[index] ?? []];
      if (old === now) continue;
      for (let offset = 0; offset < CHUNK_SIZE; offset++) {
        if (old[offset] !== now[offset]) changes.push({ before: old[offset], after: now[offset] });
      }
    }
    return changes;
  }

  /** The earliest id, if there is one. */
  get firstId(): string | undefined {
    return this.#chunks.find((chunk) => chunk.some(Boolean))?.find(Boolean)?.[0];
  }

  /** A new array, in table order. */
  rows(): Row<T>[] {
    const rows: Row<T>[] = [];
    for (const chunk of this.#chunks) for (const row of chunk) if (row) rows.push(row);
    return rows;
  }

  /** A new array, in table order. */
  ids(): string[] {
    return this.rows().map(([id]) => id);
  }

  [Symbol.iterator](): Iterator<Row<T>> {
    return this.rows().values();
  }

  #rowAt(slot: number): Row<T> | undefined {
    return slot < 0 ? undefined : this.#chunks[Math.floor(slot / CHUNK_SIZE)]?.[slot % CHUNK_SIZE];
  }

  #slotOf(id: string | undefined): number {
    const slots = id === undefined ? undefined : this.#slots.get(id);
    if (slots) for (const slot of slots) if (this.#rowAt(slot)?.[0] === id) return slot;
    return -1;
  }

  #put(slot: number, row: Row<T> | undefined, size: number): Table<T> {
    if (row) {
      const known = this.#slots.get(row[0]) ?? [];
      if (!known.includes(slot)) this.#slots.set(row[0], [...known, slot]);
    }
    const index = Math.floor(slot / CHUNK_SIZE);
    const chunks = this.#chunks.slice();
    const chunk = (chunks[index] ?? []).slice();
    chunk[slot % CHUNK_SIZE] = row;
    chunks[index] = chunk;
    return new Table(chunks, this.#slots, size);
  }
}

/** Like `map`, but returns the list itself when no element changed. */
export function mapShared<T>(list: readonly T[], change: (element: T, index: number) => T): readonly T[] {
  let copy: T[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const element = change(list[index], index);
    if (element !== list[index]) (copy ??= list.slice())[index] = element;
  }
  return copy ?? list;
}
