import fc from 'fast-check';
import { RULES } from '../combat/rules';
import { DIRECTIONS, namedWay } from '../dungeon/directions';
import { copyOut } from '../edits/copy';
import { pasteIn } from '../edits/paste';
import { EditError } from '../edits/edit-error';
import { addEntry, deleteEntries, renameId, setEntry, updateEntries, withKind } from '../edits/entries';
import * as exits from '../edits/exits';
import { changeRules } from '../edits/rescale';
import { BARE_DUNGEON, ITEM_KINDS, SECTIONS } from '../dungeon/model';
import { Table } from '../dungeon/table';
import * as puzzles from './arbitrary-puzzles';
import { anyId, anyText, few, maybe, plain, several, within } from './arbitrary-values';

const tableOf = (row) =>
  fc.uniqueArray(fc.tuple(anyId, row), { selector: ([id]) => id, maxLength: 4 }).map((rows) => Table.of(rows));
const point = fc.tuple(
  within([-50, 50]),
  within([-200, 200]).map((n) => n / 4),
);
const anyWay = fc.oneof(fc.constantFrom(...DIRECTIONS), anyId.filter((id) => /[^\s,]/.test(id)).map(namedWay));

function dungeonsOf(rules, format) {
  const { ranges } = RULES[rules];
  const newer = (fields) => (format === 2 ? fields : {});
  const withNewer = (older, extra) =>
    format === 2 ? fc.tuple(older, extra).map(([one, more]) => ({ ...one, ...more })) : older;
  const prose = maybe(format === 2 ? puzzles.anyProse : anyText);
  const described = {
    name: maybe(anyText),
    description: prose,
    aliases: few(anyText),
    ...newer({ article: puzzles.anyArticle }),
  };
  const exit = withNewer(
    plain({ to: maybe(anyId), door: maybe(anyId), guarded: fc.boolean(), label: maybe(anyText) }),
    puzzles.anyGate,
  );
  const roomExits = fc
    .tuple(fc.uniqueArray(anyWay, { maxLength: 5 }), fc.array(exit, { minLength: 3, maxLength: 3 }))
    .map(([ways, details]) =>
      details
        .map((detail, index) => ({ ...detail, ways: ways.slice(index * 2, index * 2 + 2) }))
        .filter((one) => one.ways.length > 0),
    );
  return plain({
    rules: fc.constant(rules),
    title: maybe(anyText),
    intro: maybe(anyText),
    start: maybe(anyId),
    ending: prose,
    goal: plain({ reach: maybe(fc.tuple(anyId)), carry: several(anyId), defeat: several(anyId) }),
    events: fc.constant(BARE_DUNGEON.events),
    ...newer({ goal: puzzles.anyCondition, events: tableOf(puzzles.anyEvent) }),
    player: plain({ health: maybe(within(ranges.health)), attack: maybe(within(ranges.attack)), items: few(anyId) }),
    wandering: plain({ monsters: few(anyId), chance: within([0, 200]).map((n) => n / 2) }),
    items: tableOf(
      fc
        .tuple(
          withNewer(plain(described), puzzles.anyItemParts),
          fc.constantFrom(...ITEM_KINDS.filter((kind) => format === 2 || kind !== 'person')),
        )
        .map(([item, kind]) => withKind({ ...BARE_DUNGEON, rules }, item, kind)),
    ),
    monsters: tableOf(
      plain({
        ...described,
        ...Object.fromEntries(Object.entries(ranges).map(([stat, range]) => [stat, within(range)])),
        drops: few(anyId),
        ...newer({ says: puzzles.anyLines }),
      }),
    ),
    doors: tableOf(plain({ name: maybe(anyText), state: maybe(fc.constantFrom('open', 'locked')), key: maybe(anyId) })),
    regions: tableOf(
      plain({
        name: maybe(anyText),
        color: maybe(fc.constantFrom('#5b7fa6', 'teal')),
        ...newer({ wandering: puzzles.anyWandering }),
      }),
    ),
    rooms: tableOf(
      plain({
        name: maybe(anyText),
        description: prose,
        at: maybe(point),
        level: within([-2, 2]),
        dark: format === 2 ? fc.oneof(fc.boolean(), puzzles.anyCondition) : fc.boolean(),
        items: few(anyId),
        monsters: few(anyId),
        exits: roomExits,
      }),
    ),
    notes: few(plain({ text: anyText, at: point, level: within([-1, 1]) })),
  });
}

const anyRules = fc.constantFrom('classic', 'skirmish');

/** Any dungeon that format 1 can hold. */
export const anyFormat1Dungeon = anyRules.chain((rules) => dungeonsOf(rules, 1));

/** Any well-formed dungeon, with any text. Its references mostly dangle. */
export const anyDungeon = fc.oneof(anyFormat1Dungeon, {
  weight: 2,
  arbitrary: anyRules.chain((rules) => dungeonsOf(rules, 2)).map((dungeon) => ({ ...dungeon, format: 2 })),
});

const EDITS = [
  (d, { text, at }) => addEntry(d, 'rooms', text, { at }).dungeon,
  (d, { section, text }) => addEntry(d, section, text).dungeon,
  (d, { section, entry }) => deleteEntries(d, section, new Set([entry])),
  (d, { section, entry, id }) => renameId(d, section, entry, id),
  (d, { section, entry, text }) =>
    updateEntries(d, section, [entry], () => ({ [section === 'events' ? 'say' : 'name']: text || undefined })),
  (d, { room, at }) => updateEntries(d, 'rooms', [room], () => ({ at })),
  (d, { room, text }) =>
    updateEntries(d, 'rooms', [room], ({ dark }) => ({ description: text || undefined, dark: !dark })),
  (d, { room, id, n }) =>
    updateEntries(d, 'rooms', [room], ({ items }) => ({ items: items.toSpliced(n % 3, n % 2, id) })),
  (d, { room, n }) => updateEntries(d, 'rooms', [room], ({ items }) => ({ items: items.toSpliced(n % 2, 1) })),
  (d, { room, other, way }) => (other ? exits.connect(d, { room, way }, other, 'south') : d),
  (d, { exit }) => exits.deletePassage(d, exit),
  (d, { exit }) => exits.reverseExit(d, exit).dungeon,
  (d, { exit, other }) => exits.reaimExit(d, exit, other),
  (d, { exit, way }) => exits.updateExit(d, exit, { ways: [way] }),
  (d, { exit, text }) => exits.updateExit(d, exit, { label: text || undefined }),
  (d, { exit, id, n }) => exits.setDoor(d, exit, n % 2 ? id : undefined),
  (d) => changeRules(d, d.rules === 'classic' ? 'skirmish' : 'classic'),
  (d, { text }) => ({ ...d, title: text || undefined, ending: text || undefined }),
  (d, { room, n }) => ({ ...d, goal: n % 2 ? BARE_DUNGEON.goal : { ...d.goal, reach: [room] } }),
  (d, { text, at, n }) => ({ ...d, notes: d.notes.toSpliced(n % 3, n % 2, { text, at, level: 0 }) }),
  (d, { n }) => ({ ...d, notes: d.notes.toSpliced(n % 2, 1) }),
  (d, { room, other, at }) =>
    pasteIn(
      d,
      copyOut(d, new Set([room, other]), [], () => at),
      [1, 1],
      0,
    ).dungeon,
  (d, { id, event }) => setEntry(d, 'events', id, event),
  (d, { event }) => updateEntries(d, 'events', d.events.ids(), () => event),
  (d, { event: { if: condition } }) => ({ ...d, goal: condition ?? BARE_DUNGEON.goal }),
  (d, { room, prose, event }) =>
    updateEntries(d, 'rooms', [room], () => ({ description: prose, dark: event.if ?? true })),
  (d, { exit, event }) => exits.updateExit(d, exit, { if: event.if, else: event.else }),
  (d, { id, n }) => updateEntries(d, 'events', d.events.ids(), (event) => puzzles.nudge(event, id, n)),
  (d, { id, n }) => ({ ...d, goal: puzzles.nudge(d.goal, id, n) }),
];

/** A function that makes one edit, of any sort, to any dungeon. */
export const anyEdit = plain({
  edit: fc.nat(EDITS.length - 1),
  n: fc.nat(999),
  section: fc.constantFrom(...SECTIONS),
  text: anyText,
  id: anyId,
  at: point,
  way: anyWay,
  event: puzzles.anyEvent,
  prose: puzzles.anyProse,
}).map((choice) =>
  Object.assign(
    (dungeon) => {
      const among = (list, salt = 1) => list[Math.floor(choice.n / salt) % list.length];
      const room = among(dungeon.rooms.ids()) ?? 'none';
      const way = among(dungeon.rooms.get(room)?.exits ?? [], 7)?.ways[0] ?? 'north';
      try {
        return EDITS[choice.edit](dungeon, {
          ...choice,
          room,
          other: among(dungeon.rooms.ids(), 11),
          entry: among(dungeon[choice.section].ids()) ?? 'none',
          exit: { room, way },
        });
      } catch (error) {
        if (error instanceof EditError) return dungeon;
        throw error;
      }
    },
    { toString: () => JSON.stringify(choice) },
  ),
);

/** Lines that a player of the old well might type. */
export const wellCommand = fc.constantFrom(
  'n',
  's',
  'e',
  'w',
  'u',
  'd',
  'ladder',
  'get all',
  'drop sword',
  'drop lamp',
  'wield knife',
  'a',
  'fight',
  'rest',
  'wait',
  'use tonic',
  'open grate',
  'close grate',
  'lock grate',
  'go to yard',
  'look',
);
