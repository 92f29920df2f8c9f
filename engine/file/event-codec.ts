import { RANGES } from '../combat/rules';
import { DOOR_STATES, type DoorState } from '../dungeon/model';
import { ENDINGS, MOMENTS, SORTS, type Placement, type PuzzleEvent } from '../dungeon/puzzles';
import { readEventCommand } from '../grammar/event-command';
import { choice, flag, number, report, text, type Codec } from './codecs';
import { list } from './collections';
import { CONDITION_KEYS, condition, curesFor, oneOrMore } from './condition-codec';
import { pairs } from './pairs';
import { record } from './record';
import { reference } from './reference-codecs';
import { referencesIn, walkInto, type Walk } from './walk';

const EMPTY_COMMAND =
  'A command cannot be empty. Write what the player types, such as "move rug", or remove "command".';

function swapMentions(command: string, walk: Walk): string {
  let [swapped, copied] = ['', 0];
  const mentions = readEventCommand(walk.dungeon, command).mentions.toSorted((a, b) => a.start - b.start);
  for (const { thing, start, end } of mentions) {
    const id = walk.visit(thing.id, { sorts: [thing.section], role: 'command' }) ?? thing.id;
    if (id !== thing.id) [swapped, copied] = [swapped + command.slice(copied, start) + id, end];
  }
  return swapped + command.slice(copied);
}

const command: Codec<string> = {
  ...text,
  read(node, key, reading) {
    const known = reading.diagnostics.length;
    const typed = text.read(node, key, reading)?.trim();
    return typed || (reading.diagnostics.length === known ? report(reading, node, EMPTY_COMMAND) : undefined);
  },
  references: { sections: new Set([...SORTS.noun, 'rooms']), map: swapMentions },
  json: { ...text.json, pattern: '\\S' },
};

const commandList = list(command, { bare: true });

/** With no command an event fires by itself, so an empty list is not taken for none. */
const commands: Codec<readonly string[]> = {
  ...commandList,
  read: (node, key, reading) =>
    node.kind !== 'scalar' && node.members.length === 0
      ? report(reading, node, EMPTY_COMMAND)
      : commandList.read(node, key, reading),
  json: { anyOf: [command.json, { type: 'array', items: command.json, minItems: 1 }] },
};

/** Each thing that has no `where` is a member of its own here, as it is in the file. */
const splitPlacements = pairs<Placement, readonly string[], string>({
  key: reference(...SORTS.holder),
  value: oneOrMore(...SORTS.present),
  fromPair: (where, things) => ({ where, things }),
  toPair: ({ where, things }) => (where === undefined ? undefined : [where, things]),
  bare: {
    codec: reference(...SORTS.present),
    from: (id) => ({ things: [id] }),
    to: ({ where, things }) => (where === undefined ? things[0] : undefined),
  },
  example: '{ cellar: [coin] }',
});

function split(placements: readonly Placement[]): Placement[] {
  return placements.flatMap((one): Placement[] =>
    one.where === undefined ? one.things.map((id) => ({ things: [id] })) : [one],
  );
}

function join(placements: readonly Placement[]): Placement[] {
  const joined: { where?: string; things: string[] }[] = [];
  for (const one of placements) {
    const last = joined.at(-1);
    if (last && last.where === undefined && one.where === undefined) last.things.push(one.things[0]);
    else joined.push({ ...one, things: [...one.things] });
  }
  return joined;
}

const placements: Codec<readonly Placement[]> = {
  ...splitPlacements,
  read: (node, key, reading) => join(splitPlacements.read(node, key, reading) ?? []),
  write: (value) => splitPlacements.write(split(value)),
  references: referencesIn([splitPlacements], (value, walk) => {
    const members = split(value);
    const mapped = walkInto(splitPlacements, members, walk) ?? members;
    return mapped === members ? value : join(mapped);
  }),
};

/** A codec with a message of its own for an author who wrote "key: value" in its place. */
function notMapping<T>(codec: Codec<T>, message: string): Codec<T> {
  return {
    ...codec,
    read: (node, key, reading) =>
      node.kind === 'mapping' ? report(reading, node, message) : codec.read(node, key, reading),
  };
}

/** The state of a door or a lid. */
export const lockState = choice(
  DOOR_STATES,
  curesFor(['unlocked shut', 'Use closed for one that is shut and not locked.']),
);

const states = pairs<NonNullable<PuzzleEvent['set']>[number], DoorState>({
  key: reference(...SORTS.openable),
  value: notMapping(lockState, '"set" takes the state itself. Write it as in "set: { gate: open }".'),
  fromPair: (target, state) => ({ target, state }),
  toPair: ({ target, state }) => [target, state],
  example: '{ gate: open }',
});

const moment = choice(MOMENTS, curesFor(['enter entering entry', 'Use arrive.']));
const ending = choice(ENDINGS, curesFor(['dead die death', 'Use lost, or "hurt" the player by full health.']));

const MISPLACED = curesFor(
  [CONDITION_KEYS.join(' '), 'It is part of a condition, so put it inside "if: { }".'],
  ['state unlock lock close', 'To change a door or a lid, write it as in "set: { gate: open }".'],
  ['open', 'To ask, put it inside "if: { }". To open something, write it as in "set: { gate: open }".'],
  ['text message description print', 'Write "say".'],
  ['verb action on', 'Write "command".'],
  ['take destroy', 'Write "remove".'],
  ['goto teleport', 'Write "move".'],
  ['damage', 'Write "hurt".'],
  ['once', 'An event fires once unless it has "repeat: true". Remove it.'],
  ['then do effects', 'Put each effect, such as "say", directly in the event.'],
);

/** An entry of `events`. */
export const event = record<PuzzleEvent>(
  {
    room: { codec: oneOrMore('rooms'), about: 'Where it can fire; anywhere if left out.' },
    command: { codec: commands, about: 'What the player types to fire it, with ids for things.' },
    when: {
      codec: notMapping(moment, '"when" takes turn or arrive. A condition goes under "if".'),
      about: 'When an event without a command is tried; every turn if left out.',
    },
    if: { codec: condition, about: 'What must hold for it to fire.' },
    else: {
      codec: text,
      about: 'The reply to its command while "if" fails.',
      needs: ['if', '"else" is said while "if" fails, and this event has no "if". Add one, or remove "else".'],
    },
    repeat: { codec: flag, about: 'It is not spent by firing.' },
    hint: { codec: text, about: 'A nudge toward it.' },
    say: { codec: text, about: 'What the player is told.' },
    remove: { codec: placements, about: 'Items or monsters to take away, here or from a room or container.' },
    place: { codec: placements, about: 'Items or monsters to add, here or in a room or container.' },
    give: { codec: oneOrMore('items'), about: 'Items that the player picks up.' },
    set: { codec: states, about: 'The new state of each door or container.' },
    move: { codec: reference('rooms'), about: 'The room that the player enters.' },
    hurt: { codec: number(RANGES.heal), about: 'The health that the player loses.' },
    heal: { codec: number(RANGES.heal), about: 'The health that the player regains.' },
    score: { codec: number(RANGES.value), about: 'Added to the score the first time.' },
    reset: { codec: oneOrMore('events'), about: 'Events that count as not fired, and can fire again.' },
    end: { codec: ending, about: 'Ends the game.' },
  },
  {
    misplaced: MISPLACED,
    constraints: [
      {
        key: 'when',
        check: (value) =>
          value.when && value.command
            ? 'An event with a "command" fires when that is typed, so it cannot also have "when". Remove one of them.'
            : undefined,
        json: { not: { type: 'object', required: ['when', 'command'] } },
      },
      {
        key: 'else',
        check: (value) =>
          value.else !== undefined && value.if && !value.command
            ? '"else" is the reply to a command, and this event has no "command". Add one, or remove "else".'
            : undefined,
        json: { dependencies: { else: ['command'] } },
      },
    ],
  },
);
