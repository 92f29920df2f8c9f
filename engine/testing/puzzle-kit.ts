import { Sketch } from './sketch';

/** Ways to come by an item. Each uses only rooms that the player can already get to. */
const SOURCES = {
  lying: (s, item) => s.lay(s.nearby(), item),
  hidden(s, item) {
    const room = s.nearby();
    s.event('find', { room, command: `search ${s.fixture(room, 'heap')}`, place: item });
  },
  chest(s, item) {
    const key = s.obtainable('latchkey', { kind: 'key' });
    s.fixture(s.nearby(), 'chest', { key, holds: [item] });
  },
  trade(s, item) {
    const [wish, room] = [s.obtainable('trinket'), s.nearby()];
    const trader = s.fixture(room, 'trader', { kind: 'person' });
    s.event('swap', { room, command: `give ${wish} to ${trader}`, remove: wish, give: item });
  },
  wastefulTrade(s, item) {
    const [coin, room] = [s.obtainable('coin'), s.nearby()];
    s.sale(room, coin, item);
    s.traps.push({ event: s.sale(room, coin, s.add('items', 'ale', { kind: 'potion', heal: 2 })) });
  },
};

/** Sells some wares, each in a room of its own, for coins of which there are only two. */
function shops(s, needs, hasWaste) {
  const coin = s.obtainable('penny');
  s.lay(s.nearby(), coin);
  const wares = Array.from({ length: needs }, () => s.add('items', 'seal'));
  for (const ware of wares) s.sale(s.nearby(), coin, ware);
  if (hasWaste) s.traps.push({ event: s.sale(s.nearby(), coin, s.add('items', 'bun')) });
  return { if: { carry: wares }, else: 'The porter wants to see every seal.' };
}

function lever(s, room, on = {}, off = {}) {
  const command = `pull ${s.fixture(room, 'lever')}`;
  const up = s.event('up', { room, command, ...on });
  s.event('down', { room, command, repeat: true, reset: up, ...off });
  return up;
}

/** Puzzles that bar a passage. Each gives what to add to its exit, and can be solved from the rooms before it. */
export const GATES = {
  lockedDoor(s, { back }) {
    const door = s.add('doors', 'hatch', { key: s.obtainable('passkey', { kind: 'key' }) });
    back.door = door;
    return { door };
  },
  secretDoor: (s, { from }) => ({
    if: { done: s.event('reveal', { room: from, command: `push ${s.fixture(from, 'panel')}` }) },
  }),
  riddle(s, { from }) {
    const command = `say ${s.freeId('events', 'echo')}`;
    return { if: { done: s.event('echo', { room: from, command, score: 5 }) }, else: 'The door waits for an answer.' };
  },
  bridge(s, { from, to, back }) {
    const rod = s.obtainable('rod');
    const trigger = { room: [from, to], command: `wave ${rod}`, if: { carry: rod } };
    const span = s.event('span', trigger);
    s.event('unspan', { ...trigger, repeat: true, reset: span });
    const bar = { if: { done: span }, else: 'The gap is too wide.' };
    Object.assign(back, bar);
    return bar;
  },
  twoWayLever: (s) => ({ if: { done: lever(s, s.nearby()) }, else: 'A grating is in the way.' }),
  mustDrop(s, { from }) {
    const maul = s.obtainable('maul');
    const crack = s.event('crack', { room: from, command: `wave ${maul}`, if: { carry: maul } });
    return { if: { done: crack, not: { carry: maul } }, else: 'There is no room to squeeze through.' };
  },
  bribe(s, { from }) {
    const gift = s.obtainable('purse');
    const isMonster = s.file.rules === 'skirmish' && s.room(from).monsters.length === 0;
    const guard = isMonster
      ? s.monster(from, 'troll', { defense: 100 })
      : s.fixture(from, 'sentry', { kind: 'person' });
    s.event('bribe', { room: from, command: `give ${gift} to ${guard}`, remove: [gift, guard] });
    return isMonster ? { guarded: true } : { if: { not: { here: guard } }, else: 'The sentry shakes his head.' };
  },
  offering(s, { from }) {
    const [idol, altar] = [s.obtainable('idol'), s.fixture(from, 'altar', { holds: [], surface: true })];
    return { if: { inside: { [altar]: idol } }, else: 'The slab does not move.' };
  },
  wastefulTrade(s) {
    const ticket = s.add('items', 'ticket');
    SOURCES.wastefulTrade(s, ticket);
    return { if: { carry: ticket }, else: 'Tickets, please.' };
  },
  twoCoins: (s) => shops(s, 2, false),
  twoCoinsAndWaste: (s) => shops(s, 2, true),
};

/** Gates that not every map has room for, or that cannot be passed. */
export const SPECIAL_GATES = {
  /** Digs a closet, whose door the lever shuts. */
  leverAndDoors(s, { from, back }) {
    const closet = s.join(from, s.freeId('rooms', 'closet'));
    const [door, other] = [s.add('doors', 'sluice', { state: 'locked' }), s.add('doors', 'sluice', { state: 'open' })];
    lever(s, from, { set: { [door]: 'open', [other]: 'locked' } }, { set: { [door]: 'locked', [other]: 'open' } });
    closet.out.door = closet.back.door = other;
    s.treasures.push(s.lay(closet.to, s.add('items', 'pearl', { kind: 'treasure', value: 10 })));
    back.door = door;
    return { door };
  },
  threeNeeds: (s) => shops(s, 3, false),
};

/** Events that no way to the goal needs. */
export const ASIDES = {
  flavour: (s, room) =>
    s.event('mural', { room, command: `touch ${s.fixture(room, 'mural')}`, repeat: true, say: 'Cold.' }),
  gossip(s, room) {
    const command = `ask ${s.fixture(room, 'hermit', { kind: 'person' })} about weather`;
    s.event('gossip', { room, command, repeat: true, say: '"Damp."' });
  },
  discovery: (s, room) =>
    s.event('discover', { room, when: 'arrive', say: 'Nobody has been here for years.', score: 2 }),
  bonus: (s, room) => s.event('polish', { room, command: `rub ${s.fixture(room, 'plaque')}`, score: 1 }),
  pit: (s, room) => s.event('pit', { room, when: 'arrive', say: 'The floor gives way.', hurt: 1 }),
  mistake(s, room) {
    const command = `pull ${s.fixture(room, 'prop')}`;
    s.event('cave-in', { room, command, say: 'The roof comes down.', ...s.pick([{ end: 'lost' }, { hurt: 9999 }]) });
  },
};

/** A sketch that puzzles can be added to, so that it stays winnable. */
export class PuzzleSketch extends Sketch {
  /** The rooms that a puzzle may lay its parts in, which must all lie before it. */
  reachable = [];
  /** The chance, in percent, that an item which a puzzle needs takes another puzzle to come by. */
  chaining = 45;
  /** What has been planted to make a game unwinnable: `{ event }` or `{ room, way }`. */
  traps = [];
  treasures = [];
  eventCount = 0;

  nearby() {
    return this.pick(this.reachable);
  }

  event(stem, fields) {
    this.eventCount++;
    return this.add('events', stem, fields);
  }

  sale(room, coin, ware) {
    return this.event('buy', {
      room,
      command: `buy ${ware}`,
      if: { carry: coin },
      else: 'One coin.',
      remove: coin,
      give: ware,
    });
  }

  /** Defines an item, and gives the player a way to come by it. */
  obtainable(stem, fields) {
    const item = this.add('items', stem, fields);
    const { lying, hidden, chest, trade, wastefulTrade } = SOURCES;
    (this.chance(this.chaining)
      ? this.pick([hidden, hidden, hidden, chest, chest, trade, trade, wastefulTrade])
      : lying)(this, item);
    return item;
  }

  /** Bars a passage with one of the gates. */
  bar(passage, gate) {
    Object.assign(passage.out, gate(this, passage));
  }

  /** Adds asides until there are this many events. */
  fillUp(events, rooms) {
    const { flavour, gossip, discovery, bonus } = ASIDES;
    const asides = [...Object.values(ASIDES), flavour, flavour, gossip, discovery, bonus];
    for (let n = 0; this.eventCount < events; n++) asides[n % asides.length](this, this.pick(rooms));
  }
}
