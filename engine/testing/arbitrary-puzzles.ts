import fc from 'fast-check';
import { ARTICLES, DOOR_STATES } from '../dungeon/model';
import { isBlank } from '../dungeon/puzzles';
import { anyId, anyText, few, maybe, plain, several, within } from './arbitrary-values';

/** Mostly from a few, so that ids meet each other and can stand without quotes. */
const id = fc.oneof({ weight: 3, arbitrary: fc.constantFrom('a', 'b', 'c', 'lamp') }, anyId);
const ids = fc.array(id, { minLength: 1, maxLength: 3 });
const rarely = (arbitrary) => fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, arbitrary);
const state = fc.constantFrom(...DOOR_STATES);
const hasSomething = (record) => Object.values(record).some((value) => value !== undefined);

function conditions(depth) {
  const inner = depth > 0 && conditions(depth - 1);
  return plain({
    reach: rarely(ids),
    carry: rarely(ids),
    here: rarely(ids),
    inside: rarely(several(plain({ container: id, items: ids }))),
    open: rarely(ids),
    defeat: rarely(ids),
    done: rarely(several(plain({ event: id, times: fc.constantFrom(1, 1, 2) }))),
    after: rarely(several(plain({ event: fc.oneof(fc.constant(undefined), id), turns: within([0, 9]) }))),
    ...(inner && { any: rarely(several(inner)), not: rarely(inner) }),
  }).filter((condition) => !isBlank(condition));
}

/** Any condition that asks something. */
export const anyCondition = conditions(2);
const smallCondition = conditions(0);

/** Text, or passages with or without plain text last. */
export const anyProse = fc.oneof(
  anyText,
  fc
    .tuple(few(plain({ if: smallCondition, text: anyText })), maybe(anyText))
    .map(([passages, text]) => (text === undefined ? passages : [...passages, { text }]))
    .filter((passages) => passages.length > 0),
);

export const anyArticle = rarely(fc.constantFrom(...ARTICLES));

/** An exit's `if` and `else`, or neither. */
export const anyGate = fc.oneof(fc.constant({}), plain({ if: smallCondition, else: maybe(anyText) }));

/** What makes an item a container or a light that may go out, or nothing. */
export const anyItemParts = fc.oneof(
  plain({ if: rarely(smallCondition) }),
  plain({
    holds: few(id),
    state: rarely(state),
    key: rarely(id),
    surface: rarely(fc.boolean()),
    keeps: rarely(fc.boolean()),
  }),
);

const lines = rarely(several(anyText));
export const anyLines = rarely(plain({ meet: lines, hit: lines, miss: lines, die: lines }).filter(hasSomething));

export const anyWandering = rarely(
  plain({ monsters: maybe(few(id)), chance: rarely(within([0, 100])) }).filter(hasSomething),
);

// Things that have no `where` and follow one another are one placement.
const placements = several(plain({ where: fc.oneof(fc.constant(undefined), id), things: ids })).map((list) =>
  list?.filter(({ where }, index) => where !== undefined || index === 0 || list[index - 1].where !== undefined),
);

const command = fc.oneof(
  ids.map((words) => `wave ${words.join(' at ')}`),
  anyText.map((text) => text.trim()).filter(Boolean),
);

export const anyEvent = plain({
  room: rarely(ids),
  command: several(command),
  when: rarely(fc.constantFrom('turn', 'arrive')),
  if: maybe(conditions(1)),
  else: rarely(anyText),
  repeat: rarely(fc.boolean()),
  hint: rarely(anyText),
  say: rarely(anyText),
  remove: placements,
  place: rarely(placements),
  give: rarely(ids),
  set: rarely(several(plain({ target: id, state }))),
  move: rarely(id),
  hurt: rarely(within([1, 9999])),
  heal: rarely(within([1, 20])),
  score: rarely(within([0, 20])),
  reset: rarely(ids),
  end: rarely(fc.constantFrom('won', 'lost')),
}).map((event) => ({
  ...event,
  when: event.command ? undefined : event.when,
  else: event.command && event.if ? event.else : undefined,
}));

/** An event or a condition with a small change to each of its lists: a member more, one fewer, or another id in one. */
export function nudge(value, newId, n) {
  const changeList = (list, key) => {
    if (key === 'command' || key === 'any') return n % 2 ? list.toReversed() : list;
    if (n % 3 === 0 && list.length > 1) return n % 2 ? list.slice(1) : list.slice(0, -1);
    const at = n % list.length;
    const member = list[at];
    if (typeof member === 'string') return list.toSpliced(at, n % 2, newId);
    const name = ['container', 'event', 'target', 'where'].find((field) => member[field] !== undefined);
    return name ? list.toSpliced(at, n % 2, { ...member, [name]: newId }) : list.with(at, nudge(member, newId, n));
  };
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => {
      if (Array.isArray(field)) return [key, changeList(field, key)];
      return [key, typeof field === 'object' ? nudge(field, newId, n) : field];
    }),
  );
}
