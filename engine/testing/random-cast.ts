/**
 * What random puzzles are furnished with. Each entry says how many portable copies it brings, since those multiply the
 * states of a game most, and how to add it to a sketch that has `anyRoom`, `anyPassage` and `stow`.
 */

const portable = (s, stem, fields) => s.stow(s.add('items', stem, fields));
const lidOf = (s) => s.pick([{}, { state: 'open' }, { state: 'closed' }, { state: 'closed' }, { state: 'locked' }]);

function hangDoor(s, fields) {
  const { out, back } = s.anyPassage();
  out.door = s.add('doors', 'gate', fields);
  if (back && s.chance(85)) back.door = out.door;
  return out.door;
}

function guard(s, fields) {
  const { from, out } = s.anyPassage();
  out.guarded = s.chance(75);
  return s.monster(from, fields.defense ? 'idol' : 'imp', fields);
}

/** Things for random conditions and effects to be about. */
export const PROPS = {
  thing: [1, (s) => portable(s, 'rod')],
  treasure: [1, (s) => portable(s, 'gem', { kind: 'treasure', value: 5 })],
  copies: [2, (s) => s.stow(portable(s, 'coin'))],
  offstage: [1, (s) => s.add('items', 'ring')],
  potion: [1, (s) => portable(s, 'tonic', { kind: 'potion', heal: 3 })],
  weapon: [1, (s) => portable(s, 'sword', { kind: 'weapon', attack: 20 })],
  scenery: [0, (s) => s.fixture(s.anyRoom(), 'statue')],
  person: [0, (s) => s.fixture(s.anyRoom(), 'monk', { kind: 'person' })],
  door: [0, (s) => hangDoor(s, { state: s.pick(['open', 'closed', 'locked', 'locked']) })],
  lockedDoor: [1, (s) => hangDoor(s, { key: portable(s, 'key', { kind: 'key' }), ...(s.chance(25) && lidOf(s)) })],
  guard: [0, (s) => guard(s, {})],
  twins: [0, (s) => s.room(s.anyRoom()).monsters.push(guard(s, {}))],
  unbeatable: [0, (s) => guard(s, { defense: 100 })],
  hoarder: [1, (s) => guard(s, { drops: [s.add('items', 'fang')] })],
  ghost: [0, (s) => s.monster(undefined, 'ghost', { defense: s.chance(20) ? 100 : 0 })],
  lamp: [
    1,
    (s) => {
      portable(s, 'lamp', { kind: 'light' });
      s.room(s.anyRoom()).dark = true;
    },
  ],
  chest: [0, (s) => s.stow(s.add('items', 'chest', { kind: 'scenery', holds: [], ...lidOf(s) }), false)],
  shelf: [0, (s) => s.fixture(s.anyRoom(), 'shelf', { holds: [], surface: true, keeps: true })],
  safe: [1, (s) => s.fixture(s.anyRoom(), 'safe', { key: portable(s, 'pin', { kind: 'key' }), holds: [] })],
  bag: [1, (s) => portable(s, 'bag', { holds: [], ...lidOf(s) })],
  nest: [2, (s) => portable(s, 'crate', { holds: [s.add('items', 'tin', { holds: [], ...lidOf(s) })], ...lidOf(s) })],
};

function bar(s, exit, condition) {
  Object.assign(exit, { if: condition }, s.chance(50) && { else: 'Not yet.' });
}

/** Two events on one command, of which the second undoes the first. Returns the first. */
function toggle(s, trigger, on = {}, off = {}) {
  const first = s.add('events', 'raise', { ...trigger, ...on });
  s.add('events', 'lower', { ...trigger, repeat: true, reset: first, ...off });
  return first;
}

function sale(s, seller, coin, ware) {
  const command = s.chance(50) ? `buy ${ware}` : `give ${coin} to ${seller.id}`;
  const terms = { room: seller.room, command, if: { carry: coin }, remove: coin };
  return s.add('events', 'sell', { ...terms, repeat: s.chance(30), [s.chance(75) ? 'give' : 'place']: ware });
}

function merchant(s) {
  const room = s.anyRoom();
  return { room, id: s.fixture(room, 'pedlar', { kind: 'person' }) };
}

/** Puzzles that a player would recognise, in the same form. Each may return a condition that makes a fitting goal. */
export const MOTIFS = {
  lever: [
    0,
    (s) => {
      const command = `pull ${s.fixture(s.anyRoom(), 'lever')}`;
      const raised = s.chance(70) ? toggle(s, { command }) : s.add('events', 'raise', { command });
      bar(s, s.anyPassage().out, { done: raised });
      if (s.chance(60)) bar(s, s.anyPassage().out, { not: { done: raised } });
    },
  ],
  sluice: [
    0,
    (s) => {
      const [one, other] = [hangDoor(s, { state: 'locked' }), hangDoor(s, { state: 'open' })];
      const command = `pull ${s.fixture(s.anyRoom(), 'wheel')}`;
      toggle(
        s,
        { command },
        { set: { [one]: 'open', [other]: 'locked' } },
        { set: { [one]: 'locked', [other]: 'open' } },
      );
    },
  ],
  trade: [
    1,
    (s) => {
      const [seller, coin, pass] = [merchant(s), portable(s, 'coin'), s.add('items', 'pass')];
      sale(s, seller, coin, pass);
      if (s.chance(60))
        s.add('events', 'waste', { room: seller.room, command: 'gamble', if: { carry: coin }, remove: coin });
      if (s.chance(50)) return { carry: pass };
      bar(s, s.anyPassage().out, { carry: pass });
    },
  ],
  twoCoins: [
    2,
    (s) => {
      const coin = s.stow(portable(s, 'coin'));
      const tolls = s.sample(['bribe', 'donate', 'gamble'], s.roll(2, 3)).map((command) => {
        const terms = { if: { carry: coin }, remove: coin, repeat: s.chance(20) };
        return s.add('events', command, { room: s.anyRoom(), command, ...terms });
      });
      return { done: tolls.slice(0, s.chance(75) ? 2 : 3) };
    },
  ],
  bridge: [
    1,
    (s) => {
      const [{ from, to, out, back }, wand] = [s.anyPassage(), portable(s, 'wand')];
      const spans = toggle(s, { room: s.chance(60) ? [from, to] : from, command: `wave ${wand}`, if: { carry: wand } });
      for (const exit of back ? [out, back] : [out]) bar(s, exit, { done: spans });
    },
  ],
  mustDrop: [
    1,
    (s) => {
      const anvil = portable(s, 'anvil');
      bar(s, s.anyPassage().out, { not: { carry: anvil } });
      if (s.chance(60)) bar(s, s.anyPassage().out, { [s.pick(['carry', 'here'])]: anvil });
    },
  ],
  oneWay: [
    1,
    (s) => {
      const [{ from, back }, rope] = [s.anyPassage(), portable(s, 'rope')];
      if (back) bar(s, back, { carry: rope });
      return { reach: from, carry: rope };
    },
  ],
  switchedLamp: [
    1,
    (s) => {
      const lamp = portable(s, 'torch', { kind: 'light' });
      s.file.items[lamp].if = { done: toggle(s, { command: `rub ${lamp}` }) };
      const room = s.anyRoom();
      s.room(room).dark = true;
      return { done: s.add('events', 'ring', { command: `pull ${s.fixture(room, 'bell')}` }) };
    },
  ],
  bribe: [
    1,
    (s) => {
      const [troll, cake] = [guard(s, { defense: 100 }), portable(s, 'cake', { kind: 'potion', heal: 1 })];
      s.add('events', 'feed', { command: `give ${cake} to ${troll}`, remove: [cake, troll] });
    },
  ],
  trophy: [
    1,
    (s) => {
      const stand = s.fixture(s.anyRoom(), 'stand', { holds: [], keeps: true, ...lidOf(s) });
      return { inside: { [stand]: portable(s, 'cup', { kind: 'treasure', value: 1 }) } };
    },
  ],
};
