import fc from 'fast-check';
import { RULES } from '../combat/rules';
import { DIRECTIONS, namedWay } from '../dungeon/directions';
import { copyOut, pasteIn } from '../edits/clipboard';
import { EditError } from '../edits/edit-error';
import { addEntry, deleteEntries, renameId, updateEntries, withKind } from '../edits/entries';
import * as exits from '../edits/exits';
import { changeRules } from '../edits/rescale';
import { BARE_DUNGEON, ITEM_KINDS, SECTIONS } from '../dungeon/model';
import { fold } from '../dungeon/names';
import { Table } from '../dungeon/table';

const AWKWARD = [
  'no',
  'null',
  '~',
  '12',
  '007',
  '1e3',
  '__proto__',
  'constructor',
  'a: b',
  'x #1',
  '- x',
  '[a]',
  '"q"',
  "it's",
  '*x',
  '&y',
  '|',
  '>',
  '?',
  '---',
  'café',
  '洞窟',
  ' lead',
  'trail ',
  'a, b',
  'two\nlines',
  'para\n\nnext',
  'end\n',
  '\t',
];

const anyText = fc
  .oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.lorem({ maxCount: 60 }),
    fc.array(fc.constantFrom(...AWKWARD, 'a long word or two'), { maxLength: 30 }).map((parts) => parts.join(' ')),
  )
  .map((text) => text.normalize());
const anyId = anyText.map((text) => fold(fold(text.slice(0, 40).toWellFormed()))).filter(Boolean);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 3 });
const within = ([min, max]) => fc.integer({ min, max });
const tableOf = (row) =>
  fc.uniqueArray(fc.tuple(anyId, row), { selector: ([id]) => id, maxLength: 4 }).map((rows) => Table.of(rows));
const point = fc.tuple(
  within([-50, 50]),
  within([-200, 200]).map((n) => n / 4),
);
const anyWay = fc.oneof(fc.constantFrom(...DIRECTIONS), anyId.filter((id) => /[^\s,]/.test(id)).map(namedWay));
const plain = (model) => fc.record(model, { noNullPrototype: true });

/** Any well-formed dungeon, with any text. Its references mostly dangle. */
export const anyDungeon = fc.constantFrom('classic', 'skirmish').chain((rules) => {
  const { ranges } = RULES[rules];
  const described = { name: maybe(anyText), description: maybe(anyText), aliases: few(anyText) };
  const exit = plain({ to: maybe(anyId), door: maybe(anyId), guarded: fc.boolean(), label: maybe(anyText) });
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
    goal: plain({ reach: maybe(anyId), carry: few(anyId), defeat: few(anyId) }),
    player: plain({ health: maybe(within(ranges.health)), attack: maybe(within(ranges.attack)), items: few(anyId) }),
    wandering: plain({ monsters: few(anyId), chance: within([0, 200]).map((n) => n / 2) }),
    items: tableOf(
      fc
        .tuple(plain(described), fc.constantFrom(...ITEM_KINDS))
        .map(([item, kind]) => withKind({ ...BARE_DUNGEON, rules }, item, kind)),
    ),
    monsters: tableOf(
      plain({
        ...described,
        ...Object.fromEntries(Object.entries(ranges).map(([stat, range]) => [stat, within(range)])),
        drops: few(anyId),
      }),
    ),
    doors: tableOf(plain({ name: maybe(anyText), state: maybe(fc.constantFrom('open', 'locked')), key: maybe(anyId) })),
    regions: tableOf(plain({ name: maybe(anyText), color: maybe(fc.constantFrom('#5b7fa6', 'teal')) })),
    rooms: tableOf(
      plain({
        name: maybe(anyText),
        description: maybe(anyText),
        at: maybe(point),
        level: within([-2, 2]),
        dark: fc.boolean(),
        items: few(anyId),
        monsters: few(anyId),
        exits: roomExits,
      }),
    ),
    notes: few(plain({ text: anyText, at: point, level: within([-1, 1]) })),
  });
});

const EDITS = [
  (d, { text, at }) => addEntry(d, 'rooms', text, { at }).dungeon,
  (d, { section, text }) => addEntry(d, section, text).dungeon,
  (d, { section, entry }) => deleteEntries(d, section, new Set([entry])),
  (d, { section, entry, id }) => renameId(d, section, entry, id),
  (d, { section, entry, text }) => updateEntries(d, section, [entry], () => ({ name: text || undefined })),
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
  (d, { room, n }) => ({ ...d, goal: n % 2 ? BARE_DUNGEON.goal : { ...d.goal, reach: room } }),
  (d, { text, at, n }) => ({ ...d, notes: d.notes.toSpliced(n % 3, n % 2, { text, at, level: 0 }) }),
  (d, { n }) => ({ ...d, notes: d.notes.toSpliced(n % 2, 1) }),
  (d, { room, other, at }) =>
    pasteIn(
      d,
      copyOut(d, new Set([room, other]), [], () => at),
      [1, 1],
      0,
    ).dungeon,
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
