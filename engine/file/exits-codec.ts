import { DIRECTIONS, exitKey, parseWay } from '../dungeon/directions';
import type { Exit } from '../dungeon/model';
import { fold, nearest } from '../dungeon/names';
import { entriesIn, record, type Entry } from './collections';
import type { Plain } from './plain';
import { quote } from './file-error';
import { report, flag, reference, text, type Reading, type Codec } from './codecs';
import { isBareKey } from './tree';

const details = record<Omit<Exit, 'ways'>>(
  {
    to: { codec: reference, about: 'The room that it leads to. Without one it is a stub.' },
    door: { codec: reference, about: 'The door that stands in it.' },
    guarded: { codec: flag, about: 'Closed while a resident monster of this room lives.' },
    label: { codec: text, about: 'A few words for the player and the map.' },
  },
  { defaults: { guarded: false }, inline: true },
);

function readWays({ key }: Entry, taken: Set<string>, reading: Reading): string[] {
  return key.value.split(',').flatMap((typed) => {
    const way = parseWay(typed);
    if (way === undefined) {
      const near = nearest(fold(typed), DIRECTIONS);
      const cure = near ? `Did you mean ${quote(near)}?` : `For a named exit, write ${quote(`go ${typed.trim()}`)}.`;
      report(reading, key, `${quote(typed.trim())} is not a direction. ${cure}`);
      return [];
    }
    if (taken.has(way))
      report(reading, key, `${quote(way)} is used twice in this room. Give one exit another direction.`);
    taken.add(way);
    return way;
  });
}

function writeExit(exit: Exit): Plain {
  return exit.door === undefined && exit.label === undefined && !exit.guarded ? (exit.to ?? null) : details.write(exit);
}

/** An exit's key as typed, spelt the way that the model spells it. */
export function canonicalExitKey(typed: string): string {
  return typed.split(',').map(parseWay).join(', ');
}

/** A room's exits: keys that list ways, each with a room id, a mapping of details, or nothing. */
export const exits: Codec<readonly Exit[]> = {
  read(node, key, reading) {
    const taken = new Set<string>();
    return entriesIn(node, key, reading).map((entry, index, entries): Exit => {
      if (isBareKey(entry) && index < entries.length - 1) {
        report(
          reading,
          entry,
          'Inside { } a comma ends the key. Quote a key with several directions, as in "down, in", or add a colon for a stub.',
        );
      }
      const ways = readWays(entry, taken, reading);
      const { value, key: typed } = entry;
      if (value.kind === 'scalar') return { ways, to: reference.read(value, typed.value, reading), guarded: false };
      return { ways, guarded: false, ...details.read(value, typed.value, reading) };
    });
  },
  write: (value) => ({ entries: value.map((exit) => [exitKey(exit), writeExit(exit)]), orderedBy: canonicalExitKey }),
  json: { type: ['object', 'null'], additionalProperties: { anyOf: [reference.json, details.json] } },
};
