import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../dungeon/names';
import { dungeonOf } from '../testing/helpers';
import { keyOf } from './action';
import { readEventCommand } from './event-command';
import { OPENERS } from './patterns';

const DUNGEON = dungeonOf(`
items:
  rod: { name: black rod }
  rope:
  tree: { kind: scenery }
  box: { holds: [] }
  ship:
  bottle:
  ship in bottle:
  cellar-key: { kind: key }
  меч:
  剑:
  ferryman: { kind: person }
monsters:
  troll: { health: 1, attack: 0, defense: 0 }
doors:
  gate:
rooms:
  hall: { exits: { go rope ladder: tomb } }
  tomb:
`);

/** An action in a line: things bare, words in quotes, and its `via` after a slash. */
function written({ verb, operands, via }) {
  const parts = operands.map((operand) => (typeof operand === 'string' ? `"${operand}"` : operand.id));
  return [verb, ...parts, ...(via ? ['/', via.id] : [])].join(' ');
}

const read = (text) => readEventCommand(DUNGEON, text);

test.each([
  ['go "north"', ['n', 'North', 'go north', 'walk n']],
  ['go "in"', ['in', 'enter', 'go inside', 'get in']],
  ['go "up"', ['u', 'climb', 'climb up', 'ascend']],
  ['go "go rope ladder"', ['rope ladder', 'go rope ladder', 'climb the rope ladder', 'climb down rope ladder']],
  ['go "go nowhere"', ['go nowhere']],
  ['go-to "tomb"', ['go to tomb', 'walk to the tomb']],
  ['climb tree', ['climb tree']],
  ['enter box', ['enter box', 'go box', 'get into box']],
  ['get rod', ['get rod', 'take the rod', 'pick up rod', 'pick rod up', 'grab black rod', 'TAKE ROD.']],
  ['get rod / box', ['get rod from box', 'take rod out of box', 'remove rod from box']],
  ['get cellar-key', ['get cellar-key', 'get cellar key']],
  ['drop rod', ['drop rod', 'put rod', 'put rod down']],
  ['drop ship in bottle', ['drop ship in bottle', 'put ship in bottle']],
  ['put rod box', ['put rod in box', 'insert rod into box', 'hang rod on box', 'drop rod onto box']],
  ['put rod "hole"', ['put rod in the hole']],
  ['put rod "under" box', ['put rod under box', 'put the rod beneath the box']],
  ['attack troll', ['attack troll', 'kill troll', 'fight troll']],
  ['attack troll / меч', ['hit troll with меч', 'swing МЕЧ at troll']],
  ['attack', ['attack', 'a']],
  ['unlock gate / cellar-key', ['unlock gate with cellar-key', 'unlock gate using cellar-key']],
  ['switch-on rod', ['turn on rod', 'switch rod on', 'light rod']],
  ['give rod ferryman', ['give rod to ferryman', 'give ferryman rod', 'offer the ferryman the rod']],
  ['pay ferryman', ['pay ferryman']],
  ['throw 剑 / troll', ['throw 剑 at troll']],
  ['tie rope / tree', ['tie rope to tree', 'fasten rope around tree']],
  ['talk ferryman', ['talk to ferryman', 'ferryman, hello', 'greet ferryman', 'say hello to ferryman']],
  ['ask ferryman "tomb"', ['ask ferryman about tomb', 'ask ferryman about the tomb']],
  ['ask-for ferryman "rod"', ['ask ferryman for rod', 'ferryman, give me the rod']],
  ['say "echo"', ['say echo', 'answer "an echo"', 'shout ECHO!']],
  ['say "go to sleep"', ['say go to sleep']],
  ['say "echo" / ferryman', ['say echo to ferryman', 'ferryman, echo']],
  ['search', ['search', 'search here']],
  ['search "wall"', ['search wall', 'search the wall']],
  ['open "sesame"', ['open sesame', 'open, sesame']],
  ['rest', ['sleep', 'rest']],
  ['zorrim', ['zorrim', 'Zorrim!']],
  ['hocus "pocus"', ['hocus pocus']],
  ['candle', ['a candle', 'candle']],
  ['rod', ['rod']],
  ['set rod', ['set rod']],
  ['frotz rod / rope', ['frotz rod with rope']],
  ['wave rod "over" "gap"', ['wave rod over the gap', 'wave black rod over gap']],
  ['push box "north"', ['push box north', 'shove box n']],
  ['haggle "with" ferryman "for" "rod"', ['haggle with ferryman for the rod']],
  ['anything', ['anything', 'Anything']],
])('%s is what %j mean', (action, texts) => {
  for (const text of texts) expect([text, written(read(text).action)]).toEqual([text, action]);
});

test.each([
  ['give  the ferryman "Rod"', ['ferryman', 'Rod']],
  ['put ship in bottle in box', ['ship in bottle', 'box']],
  ['ask ferryman about the tomb', ['ferryman', 'tomb']],
  ['say rod', ['rod']],
  ['wave black rod over 剑', ['rod', '剑']],
  ['climb rope ladder', []],
  ['rod', []],
])('%s mentions %j', (text, ids) => {
  expect(read(text).mentions.map(({ start, end }) => text.slice(start, end))).toEqual(ids);
});

test('a reading follows the ids and exits of each version of a dungeon', () => {
  const inVersion = (changes, text) => [read(text), readEventCommand({ ...DUNGEON, ...changes }, text)][1];
  const { rooms, monsters } = DUNGEON;
  const hall = (changes) => ({ rooms: rooms.update('hall', (room) => ({ ...room, ...changes })) });
  expect(inVersion(hall({ at: [3, 3] }), 'rope ladder')).toBe(read('rope ladder'));
  expect(inVersion(hall({ exits: [] }), 'rope ladder').action.verb).toBe('rope');
  expect(inVersion({ rooms: rooms.rename('tomb', 'crypt') }, 'say tomb').mentions).toEqual([]);
  expect(inVersion({ monsters: monsters.delete('troll') }, 'kill troll').mentions).toEqual([]);
});

test('every text has a reading, whose mentions are its ids and never overlap', () => {
  const word = fc.oneof(
    fc.constantFrom(...OPENERS),
    fc.constantFrom(...DUNGEON.items.ids(), 'troll', 'gate', 'tomb'),
    fc.constantFrom('in', 'with', 'to', 'about', 'for', 'the', ','),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const text = words.join(' ');
      const { action, mentions } = read(text);
      expect(keyOf(action)).not.toBe('');
      let reached = 0;
      for (const { thing, start, end } of mentions) {
        expect([fold(text.slice(start, end)).replace(/\s+/g, ' '), start >= reached]).toEqual([thing.id, true]);
        reached = end;
      }
    }),
    { numRuns: 3000 },
  );
});
