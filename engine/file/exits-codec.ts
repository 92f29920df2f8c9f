import { BEARINGS, DIRECTIONS, exitKey, parseWay } from '../dungeon/directions';
import type { Exit } from '../dungeon/model';
import { fold, nearest } from '../dungeon/names';
import { mapShared } from '../dungeon/table';
import { entriesIn, type Entry } from './collections';
import { condition } from './condition-codec';
import type { Plain, PlainMapping } from './plain';
import { quote } from './file-error';
import { report, flag, text, type Reading, type Codec } from './codecs';
import { FORMAT_2, record } from './record';
import { layoutReference } from './reference-codecs';
import { isBareKey } from './tree';
import { referencesIn, walkInto } from './walk';

const room = layoutReference('rooms');

const details = record<Omit<Exit, 'ways'>>(
  {
    to: { codec: room, about: 'The room that it leads to. Without one it is a stub.' },
    door: { codec: layoutReference('doors'), about: 'The door that stands in it.' },
    guarded: { codec: flag, about: 'Closed while a resident monster of this room lives.' },
    label: { codec: text, about: 'A few words for the player and the map.' },
    if: { codec: condition, about: 'While this fails, the exit is secret or refuses with "else".', ...FORMAT_2 },
    else: {
      codec: text,
      about: 'The refusal while "if" fails. An exit that has one is not secret.',
      needs: ['if', '"else" is said while "if" fails, and this exit has no "if". Add one, or remove "else".'],
      ...FORMAT_2,
    },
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
  const whole = details.write(exit) as PlainMapping;
  return whole.entries.every(([key]) => key === 'to') ? (exit.to ?? null) : whole;
}

/** JSON Schema has no flag for letter case, so each letter is given in both. */
function keyPattern(): string {
  const spellings = DIRECTIONS.flatMap((direction) => [direction, BEARINGS[direction].short]);
  const way = [...new Set(spellings), 'inside', 'outside']
    .map((word) => [...word].map((letter) => `[${letter}${letter.toUpperCase()}]`).join(''))
    .join('|')
    .replace(/(?<=\[hH\])(?=\[)/g, '[- ]?');
  return `^(?: *(?:(?:${way}) *|[gG][oO] +[^, ][^,]*)(?:,(?!$)|$))+$`;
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
      if (value.kind === 'scalar') return { ways, to: room.read(value, typed.value, reading), guarded: false };
      return { ways, guarded: false, ...details.read(value, typed.value, reading) };
    });
  },
  write: (value) => ({ entries: value.map((exit) => [exitKey(exit), writeExit(exit)]), orderedBy: canonicalExitKey }),
  references: referencesIn([details], (value, walk) =>
    mapShared(value, (exit) => (walkInto(details, exit, walk, exit.ways[0]) ?? exit) as Exit),
  ),
  json: {
    type: ['object', 'null'],
    propertyNames: { pattern: keyPattern() },
    additionalProperties: { anyOf: [room.json, details.json] },
  },
};
