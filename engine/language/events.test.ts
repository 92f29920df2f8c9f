import { describe, expect, test } from 'vitest';
import { gameOf, typed } from '../testing/helpers';
import { complete } from './complete';

const WORLD = `
player: { health: 500, items: [rod, coin] }
items:
  rod: { name: black rod, aliases: [wand] }
  coin:
  bird: { name: little bird }
  rug: { kind: scenery }
  lamp: { kind: light }
  pedlar: { kind: person, article: the }
  key: { name: chest key }
  crown: { name: iron crown }
  box: { holds: [gem] }
  gem:
monsters:
  troll: { health: 500, attack: 0, defense: 0 }
doors:
  panel: { name: oak panel }
rooms:
  hall:
    description: The walls are of rough stone.
    items: [bird, rug, lamp, pedlar, box]
    exits:
      north: yard
      east: den
      go ladder, up: yard
      west, go crevice: { to: vault, door: panel, label: narrow gap, if: { not: { carry: coin } } }
  yard: { exits: { south: hall, north: tomb } }
  den: { monsters: [troll], exits: { west: hall } }
  tomb: { items: [crown], exits: { south: yard } }
  vault: { exits: { east: hall } }
`;
const withEvents = (events) => gameOf(`${WORLD}events: ${JSON.stringify(events)}`);
const on = (command, more = {}) => withEvents({ it: { command: [command], say: 'Fired.', ...more } });
const fires = (start, ...lines) => typed(start, ...lines).events.some(({ type }) => type === 'fired');

test.each([
  ['get bird', ['pick up the little bird', 'take all', 'x bird. grab it', 'get lamp and bird'], ['x bird', 'get lamp']],
  ['wave rod', ['wave the wand', 'brandish black rod', 'wave rod at bird', 'use rod'], ['wave', 'wave coin']],
  ['move rug', ['push rug', 'pull the rug', 'lift rug', 'use rug'], ['look under rug', 'x rug']],
  ['push rug', ['press rug', 'move rug'], ['pull rug']],
  ['turn on lamp', ['switch lamp on', 'light lamp'], ['turn lamp', 'turn off lamp']],
  ['burn rug', ['light rug', 'set fire to the rug with lamp'], ['turn off rug']],
  ['read rug', ['x rug', 'look at rug'], ['look under rug']],
  ['give coin to pedlar', ['give pedlar coin', 'give coin', 'use coin on pedlar', 'give all to him'], ['give rod']],
  ['give coin', ['give coin', 'offer the coin to the pedlar'], ['give rod']],
  ['pay pedlar', ['pay the pedlar', 'pay'], ['give coin to pedlar']],
  ['talk to pedlar', ['pedlar, hello', 'greet him', 'hello', 'say hi to the pedlar'], ['talk to bird']],
  ['ask pedlar about crown', ['ask pedlar about the iron crown', 'ask about crown'], ['ask bird about crown']],
  ['ask pedlar about old times', ['ask pedlar about the good old times'], ['ask pedlar about war']],
  ['say crown', ['say iron crown', 'answer "a crown"', 'pedlar, crown'], ['say iron', 'say cro', 'say crown or key']],
  ['say wait and see', ['say wait and see'], ['say wait']],
  ['say friend to pedlar', ['say friend', 'pedlar, friend'], ['say friend to bird']],
  ['pedlar, go north', ['tell pedlar to go north', 'pedlar, go north'], ['go north']],
  ['say echo', ['shout echo', 'answer echo', 'say echo to door', 'yell echo at the stone'], ['say echo to troll']],
  ['say echo', ['call out echo', 'say the word echo', 'say echo aloud', 'say to pedlar echo'], ['say echo or rod']],
  ['zorrim', ['cry zorrim', 'say zorrim to the walls'], ['cry', 'call rod']],
  ['enter box', ['climb into box', 'go in box', 'go into box', 'hop in box', 'climb aboard box'], ['jump over box']],
  ['step on rug', ['step onto the rug'], ['step over rug', 'enter rug']],
  ['buy lamp', ['ask her for the lamp', 'ask for lamp', 'pay for lamp', 'pedlar, sell me the lamp'], ['ask for rug']],
  ['buy lamp from pedlar', ['buy lamp', 'ask pedlar for lamp'], ['ask bird for lamp']],
  ['zorrim', ['Zorrim!', 'say zorrim'], ['zorri', 'zorrim rod']],
  ['open sesame', ['open, sesame'], ['open', 'sesame']],
  ['search wall', ['search the wall', 'search walls', 'search the stone wall'], ['search', 'search rug']],
  ['wave wand', ['wave rod', 'wave wand'], ['wave coin']],
  ['put coin under rug', ['place the coin beneath the rug'], ['put rod under rug', 'put coin on rug']],
  ['frotz lamp', ['frotz the lamp', 'frotz lamp with rod'], ['frotz rod']],
  ['rub lamp with coin', ['polish lamp using coin'], ['rub lamp', 'rub lamp with rod']],
  ['cut rug with teeth', ['cut the rug with my teeth'], ['cut rug']],
  ['get gem from box', ['get gem', 'take all from box'], ['get box']],
  ['climb ladder', ['up', 'ladder', 'use ladder'], ['north']],
  ['south', ['s'], ['n']],
  ['sleep', ['rest', 'nap'], ['wait']],
  ['help', ['help', 'h'], ['score']],
  ['back', ['back', 'flee'], ['n']],
  ['inventory', ['i'], ['look']],
  ['go to tomb', ['walk to the tomb'], ['go to hall']],
])('an event on "%s" catches %j and not %j', (command, caught, missed) => {
  const game = on(command);
  expect([...caught, ...missed].filter((line) => fires(game, line))).toEqual(caught);
});

test('`use` fills in words that only link, and takes the command of an event that has no secret', () => {
  expect(fires(on('put coin under rug'), 'use coin on rug')).toBe(true);
  expect(fires(on('pull lamp down'), 'use lamp')).toBe(true);
  expect(fires(withEvents({ it: { command: ['turn lamp to 417', 'kick lamp'] } }), 'use lamp')).toBe(true);
});

test('an event on fighting catches every way to strike', () => {
  for (const command of ['fight troll', 'attack troll'])
    for (const line of ['a', 'kill troll', 'fight', 'f troll']) expect(fires(on(command), 'e', line)).toBe(true);
});

test('again does not repeat itself, once an event has caught it', () => {
  expect(typed(on('again'), 'g', 'g').text).toBe('There is nothing to repeat.');
});

test('a topic that is somebody does not hide that somebody', () => {
  const game = withEvents({
    self: { command: 'ask pedlar about pedlar', say: 'Me?' },
    key: { command: 'ask pedlar about key', say: 'It is mine.' },
  });
  expect(typed(game, 'ask pedlar about the chest key').text).toBe('It is mine.');
});

test('a list says which thing the author spoke of, and goes on', () => {
  expect(typed(on('get bird'), 'get bird and lamp').text).toBe('(little bird)\nFired.\nYou take the lamp.');
});

describe('a quotation', () => {
  test.each([
    ...['say "Echo!"', 'say "echo."', 'say “Echo!”', 'say ‘echo.’', "say 'echo!'", 'say «Echo!»', 'say „Echo!“'],
    ...['say "Echo...!".', 'say echo."', 'say (echo!)', 'say "Echo!" to the pedlar', 'pedlar, "Echo!"'],
  ])('stays whole in %s', (line) => expect(typed(on('say echo'), line).text).toBe('Fired.'));

  test.each(['say "Stop! Look, then wait; and listen."', "say 'Don't. Go north.'"])('is one command in %s', (line) =>
    expect(typed(gameOf(WORLD), line).text).toBe('Nobody answers.'),
  );

  test.each(['say "Echo!" n', 'say "echo". n', 'say “Echo!” then n', 'say "Echo!" and n', 'say "Echo!", n'])(
    'lets the line go on in %s',
    (line) => expect(typed(on('say echo'), line).game).toMatchObject({ room: 'yard', turn: 2 }),
  );
});

test('a line stops at a move that an event has caught', () => {
  expect(typed(on('north'), 'n. e').text).toBe('Fired.\nNot done: e');
});

test('hang is put where no event has it', () => {
  const game = gameOf(
    'player: { items: [a] }\nitems: { a:, peg: { holds: [], surface: true } }\nrooms: { r: { items: [peg] } }',
  );
  expect(typed(game, 'hang a on peg').game.contents.get('peg')).toEqual(['a']);
});

describe('what an event gives', () => {
  const sale = (more) => on('buy key', { give: 'key', room: 'hall', ...more });

  test('can be named though absent', () => {
    expect(typed(sale(), 'buy the chest key').game.inventory).toContain('key');
    expect(typed(sale({ if: { carry: 'gem' }, else: 'One gem.' }), 'buy key').text).toBe('One gem.');
  });

  test.each(['buy key', 'x key', 'get key', 'buy kye'])('is as unknown to "%s" as what does not exist', (line) => {
    expect(typed(sale({ if: { carry: 'gem' } }), line).text).toBe(typed(on('zorrim'), line).text);
    expect(typed(sale(), 'n', line).text).toBe(typed(on('zorrim'), 'n', line).text);
  });
});

describe('anything', () => {
  const game = on('anything', { repeat: true });

  test.each([
    ...['get bird', 'x rug', 'read message', 'south', 'go crevice', 'wait', 'rest', 'fight', 'listen', 'say boo'],
    ...['take all', 'drop all', 'put coin on box', 'take off rod', 'talk to pedlar', 'wait for a bus', 'back'],
  ])('catches "%s" once', (line) => {
    expect(typed(game, line)).toMatchObject({ text: 'Fired.', game: { turn: 1 } });
  });

  test.each(['n', 'ladder', 'look', 'i', 'score', 'map', 'exits', 'help', 'undo', 'save', 'frobnicate', 'get'])(
    'leaves "%s" alone',
    (line) => expect(fires(withEvents({ it: { command: 'anything', room: 'hall' } }), line)).toBe(false),
  );
});

test('asking for a thing buys it only where no event answers the asking', () => {
  const sale = { command: 'buy key', give: 'key', say: 'Sold.' };
  expect(typed(withEvents({ sale }), 'ask pedlar for the chest key').game.inventory).toContain('key');
  const plea = { command: 'ask pedlar for key', say: 'No gifts.' };
  expect(typed(withEvents({ sale, plea }), 'ask pedlar for the chest key').text).toBe('No gifts.');
  expect(typed(withEvents({ sale }), 'ask pedlar for lamp').text).toBe('The pedlar does not oblige.');
});

test('talk does not call a trader silent, nor tell that there is a trade', () => {
  for (const game of [on('give coin to pedlar'), gameOf(WORLD)])
    expect(typed(game, 'talk to pedlar').text).toBe('Small talk with the pedlar gets you nowhere.');
});

test('talk offers just the questions that would be answered', () => {
  const game = withEvents({
    tomb: { command: ['ask pedlar about tomb', 'ask pedlar about graves'], say: 'Cold.' },
    weather: { command: 'ask pedlar about the weather', say: 'Wet.' },
    later: { command: 'ask pedlar about crown', if: { done: 'tomb' }, else: 'Not yet.', say: 'Mine.' },
    word: { command: 'say zorrim to pedlar', say: 'Hush.' },
  });
  const { text, output } = typed(game, 'talk to pedlar');
  expect(text).toBe('You could ask the pedlar about the Tomb or weather.');
  const [link] = output[0].parts.filter((part) => part.command);
  expect(typed(game, link.command).text).toBe('Cold.');
  expect(typed(game, link.command, 'talk').text).toBe('You could ask the pedlar about weather or the iron crown.');
});

describe('nothing gives away', () => {
  const secrets = withEvents({
    word: { command: 'zorrim', move: 'tomb' },
    riddle: { command: ['say echo', 'frotz lamp under rug'], say: 'Yes.' },
  });
  const plain = gameOf(WORLD.replace(/ +west, go crevice.*\n/, ''));

  test.each([
    ...['look', 'exits', 'map', 'help', 'status', 'w', 'crevice', 'go crevice', 'go crevise', 'crevise', 'enter gap'],
    ...['x crevice', 'look west', 'x panel', 'open panel', 'open west door', 'open', 'enter vault', 'go to vault'],
    ...['zorim', 'say ecko', 'say', 'talk to pedlar', 'frots lamp', 'get crown', 'use gap'],
  ])('a secret exit or word to "%s"', (line) => {
    expect(typed(secrets, line).text).toBe(typed(plain, line).text);
  });

  test.each(['z', 'zo', 'fr', 'cre', 'w', 'go ', 'say ', 'say e', 'open ', 'frotz ', 'frotz lamp '])(
    'one to the completion of "%s"',
    (line) => expect(complete(secrets, line)).toEqual(complete(plain, line)),
  );

  test.each([
    ...['turn lamp to 417', 'set lamp to off', 'dial 417 on lamp', 'push lamp north', 'open lamp with sesame'],
    ...['say man to pedlar', 'say down to pedlar', 'ask pedlar about crown', 'ask pedlar for crown'],
    ...['tell pedlar about rod', 'write zorrim on lamp with rod', 'haggle with pedlar for gem'],
  ])('the words of "%s" to `use`, a suggestion or a completion', (command) => {
    const [game, without] = [on(command), gameOf(WORLD)];
    for (const line of ['use lamp', 'use pedlar', 'use rod', 'use rod on lamp', 'turn lamp to', 'turn lamp to 418'])
      expect(typed(game, line).text, line).toBe(typed(without, line).text);
    for (const line of ['turn lamp to ', 'turn lamp to 4', 'say ', 'ask pedlar for ', 'ask pedlar about c'])
      expect(complete(game, line), line).toEqual(complete(without, line));
    if (!command.startsWith('ask pedlar about')) expect(typed(game, 'talk').text).toBe(typed(without, 'talk').text);
    expect(fires(game, command)).toBe(true);
  });

  test('the rest of a pattern, or a way back that has closed', () => {
    expect(typed(secrets, 'frotz lamp').text).toBe('Nothing happens.');
    const closing = gameOf(
      'items: { a: }\nrooms: { x: { exits: { n: y } }, y: { exits: { s: { to: x, if: { carry: a } } } } }',
    );
    expect(typed(closing, 'n', 'back').text).toMatch(/no plain way back/);
    expect(typed(closing, 'n', 'go to x').text).toMatch(/know no way/);
  });

  test('until the exit shows', () => {
    expect(typed(secrets, 'drop coin').text).toContain('west (or crevice; narrow gap; closed oak panel)');
    expect(typed(secrets, 'drop coin', 'enter gap').game.room).toBe('vault');
  });
});
