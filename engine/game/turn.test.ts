import { describe, expect, test } from 'vitest';
import { thing } from '../dungeon/model';
import { WAIT, attacking, going, withItems } from '../grammar/action';
import { gameOf, scripted, typed } from '../testing/helpers';
import { foesOf, itemsIn, lockState, playerOf } from './game';
import { fight, rest } from './repeats';
import { scoreOf } from './score';
import { act } from './turn';

const KINDS = `
items:
  knife: { kind: weapon, attack: 60 }
  dirk: { kind: weapon, attack: 60 }
  sword: { kind: weapon, attack: 100 }
  stick: { kind: weapon, attack: 40 }
  mail: { kind: armor, defense: 70 }
  lamp: { kind: light }
  key: { kind: key }
  tonic: { kind: potion, heal: 6 }
  crown: { kind: treasure, value: 50 }
  statue: { kind: scenery }
monsters:
  ogre: { health: 2, attack: 50, defense: 30, drops: crown, value: 7 }
  rat: { health: 1, attack: 20, defense: 0, drops: key, value: 3 }
doors:
  gate: { key: key }
`;
const game = (rooms, top = '') => gameOf(`${top}\n${KINDS}rooms: { ${rooms} }`);
const WANDERING = 'wandering: { monsters: [rat, ogre] }';
const [ATTACK, NORTH, GATE] = [attacking(), going('north'), thing('doors', 'gate')];
const [WOUND, MISS, NO_WANDERER] = [[0, 127], [127], [501]];

/** Plays an action with exactly these rolls. */
function play(start, action, ...rolls) {
  const dice = scripted(...rolls.flat());
  const outcome = act(start, action, dice);
  expect(dice.left).toEqual([]);
  return outcome.game;
}

describe('a turn', () => {
  test('a monster attacks on the turn that the player walks in, and keeps its wounds', () => {
    const met = play(game('a: { exits: { n: b } }, b: { monsters: ogre, exits: { n: a } }'), NORTH, WOUND);
    expect(met).toMatchObject({ turn: 1, health: 9 });
    const back = play(play(play(met, ATTACK, WOUND, MISS), NORTH), NORTH, MISS);
    expect(foesOf(back)).toEqual([{ id: 'ogre', health: 1 }]);
    const won = play(back, ATTACK, WOUND);
    expect([foesOf(won), itemsIn(won), scoreOf(won)]).toEqual([[], ['crown'], 7]);
  });

  test('a wanderer comes on a roll within the chance, attacks at once, and is gone when the player leaves', () => {
    const start = game('a: { exits: { n: a } }', WANDERING);
    expect(foesOf(play(start, WAIT, NO_WANDERER))).toEqual([]);
    const met = play(start, WAIT, 500, 1, WOUND);
    expect(met).toMatchObject({ health: 9, wanderer: { id: 'ogre', health: 2 } });
    expect(foesOf(play(met, NORTH, NO_WANDERER))).toEqual([]);
  });

  test('a wanderer drops nothing, guards nothing, and counts for neither goal nor score', () => {
    const met = play(
      game('a: { exits: { n: { to: b, guarded: yes } } }, b: { monsters: rat }', `${WANDERING}\ngoal: { defeat: rat }`),
      WAIT,
      1,
      0,
      MISS,
    );
    expect(play(met, NORTH, MISS).room).toBe('b');
    const after = play(met, ATTACK, WOUND, NO_WANDERER);
    expect([itemsIn(after), scoreOf(after), after.status]).toEqual([[], 0, 'playing']);
  });

  test("a region's own wandering replaces the dungeon's, as far as it goes", () => {
    const regions = `${WANDERING}
regions: { calm: { wandering: { monsters: [] } }, busy: { wandering: { chance: 50 } }, den: { wandering: { monsters: ogre } } }`;
    const waitIn = (region, ...rolls) => play(game(`a: { region: ${region} }`, regions), WAIT, ...rolls).wanderer?.id;
    expect(waitIn('calm')).toBeUndefined();
    expect([waitIn('busy', 5000, 0, MISS), waitIn('busy', 5001)]).toEqual(['rat', undefined]);
    expect([waitIn('den', 500, 0, MISS), waitIn('den', 501)]).toEqual(['ogre', undefined]);
  });

  test('wanderers come on 5% of empty turns', () => {
    let [current, arrivals] = [game('a: { exits: { n: a } }', `${WANDERING}\nplayer: { health: 9999 }`), 0];
    for (let turn = 0; turn < 100_000; turn++) {
      current = act(current, NORTH).game;
      if (current.wanderer) arrivals++;
    }
    expect(Math.abs(arrivals / 100_000 - 0.05)).toBeLessThan(0.002);
  });

  test('the player heals on every tenth turn, up to full', () => {
    const start = game('a');
    expect([8, 9, 10, 19].map((turn) => play({ ...start, turn, health: 5 }, WAIT).health)).toEqual([5, 6, 5, 6]);
    expect(play({ ...start, turn: 9 }, WAIT).health).toBe(10);
  });

  test('a death or a win ends the turn at once', () => {
    const dead = play({ ...game('a: { monsters: ogre }'), turn: 9, health: 1 }, WAIT, WOUND);
    expect(dead).toMatchObject({ health: 0, status: 'dead' });
    expect(play(dead, WAIT)).toBe(dead);
    expect(play(game('a: { exits: { n: b } }, b: { monsters: ogre }', 'goal: { reach: b }'), NORTH).status).toBe('won');
  });

  test('the goal needs every part at once, and every resident of a kind', () => {
    const start = game(
      'a: { monsters: rat, exits: { n: b } }, b: { monsters: rat, exits: { n: a } }',
      'goal: { defeat: rat, carry: key, reach: a }',
    );
    const half = play(play(start, ATTACK, WOUND), withItems('get', 'key'));
    const both = play(play(half, NORTH, MISS), ATTACK, WOUND);
    expect([half.status, both.status, play(both, NORTH).status]).toEqual(['playing', 'playing', 'won']);
  });

  test.each([
    'look',
    'i',
    'help',
    'map',
    'x statue',
    'get statue',
    'get sword',
    'drop key',
    'w',
    'e',
    'n',
    'xyzzy',
    'open gate',
    'save',
    'undo',
    'wield stick',
  ])('%s takes no turn and draws no number', (line) => {
    const start = game(
      'a: { items: [statue, stick], monsters: ogre, exits: { e:, n: { to: a, guarded: yes }, s: { to: a, door: gate } } }',
      WANDERING,
    );
    expect(typed(start, line).game).toBe(start);
  });

  test('under skirmish rules every monster in the room attacks', () => {
    const start = gameOf(
      'rules: skirmish\nmonsters: { m: { health: 5, strength: 9, defense: 0, speed: 2 } }\nrooms: { a: { monsters: [m, m] } }',
    );
    const after = play(start, ATTACK, [9, 1, 3], [2, 2, 4], [1, 1, 9]);
    expect([after.health, foesOf(after).map(({ health }) => health)]).toEqual([87, [2, 5]]);
  });
});

describe('gear', () => {
  const armory = game('a: { items: [knife, dirk, sword, stick, mail] }');

  test('only a strictly better pick-up becomes current, and values replace each other', () => {
    expect(typed(armory, 'get stick').game.weapon).toBeUndefined();
    expect(typed(armory, 'get knife', 'get dirk').game.weapon).toBe('knife');
    expect(playerOf(typed(armory, 'get all').game)).toMatchObject({ attack: 100, defense: 70 });
  });

  test('dropping the current weapon disarms, and wield is a drop and a get', () => {
    const { game: unarmed } = typed(armory, 'get knife', 'get sword', 'put sword');
    expect([unarmed.weapon, playerOf(unarmed).attack]).toEqual([undefined, 40]);
    expect(typed(unarmed, 'wield knife').game).toMatchObject({ weapon: 'knife', turn: 5 });
    expect(typed(unarmed, 'use sword').game).toMatchObject({ weapon: 'sword', turn: 4 });
  });

  test('starting items count as picked up in order, and cannot be swapped in the dark', () => {
    const start = game('a: { dark: yes }', 'player: { items: [knife, dirk, mail] }');
    expect(start).toMatchObject({ weapon: 'knife', armor: 'mail' });
    expect(typed(start, 'drop knife', 'wield dirk')).toMatchObject({
      game: { turn: 1, weapon: undefined },
      text: expect.stringMatching(/dark/),
    });
  });
});

describe('tools', () => {
  const gated = game(
    'a: { items: key, exits: { n: { to: b, door: gate } } }, b: { exits: { s: { to: a, door: gate } } }',
  );

  test('a locked door opens to a carried key, in the one turn, and is shared by its exits', () => {
    expect(typed(gated, 'n').game.room).toBe('a');
    const { game: through } = typed(gated, 'get key', 'n');
    expect([through.room, through.turn, through.inventory, lockState(through, GATE)]).toEqual([
      'b',
      2,
      ['key'],
      'open',
    ]);
    expect(typed(through, 'lock gate', 'drop key', 's').game.room).toBe('b');
    expect(lockState(typed(gated, 'get key', 'use key').game, GATE)).toBe('closed');
  });

  test('darkness hides the description and items until a light is carried or lies there', () => {
    const cave = game(
      'a: { items: lamp, exits: { n: b } }, b: { dark: yes, description: Wet., items: crown, exits: { s: a } }',
    );
    expect(typed(cave, 'n').text).not.toMatch(/Wet|crown/);
    expect(typed(cave, 'n', 'get crown').game.inventory).toEqual([]);
    expect(scoreOf(typed(cave, 'get lamp', 'n', 'drop lamp', 'get crown').game)).toBe(50);
  });

  test('a potion heals up to full and is used up', () => {
    const start = game('a', 'player: { items: [tonic, tonic] }');
    expect(typed({ ...start, health: 1 }, 'use tonic').game).toMatchObject({ health: 7, inventory: ['tonic'] });
    expect(typed({ ...start, health: 8 }, 'drink tonic').game.health).toBe(10);
  });
});

describe('repeated turns', () => {
  test('a fight is the same as that many attacks', () => {
    const start = game('a: { monsters: ogre }', WANDERING);
    const run = fight(start);
    expect(typed(start, ...Array(run.game.turn).fill('a')).game).toEqual(run.game);
    expect(run.game.defeated.get('ogre')).toBe(1);
  });

  test('a fight stops when the player is badly hurt, but always takes a turn', () => {
    const start = gameOf('monsters: { m: { health: 999, attack: 127, defense: 0 } }\nrooms: { a: { monsters: m } }');
    const run = fight(start);
    expect([run.stop, run.game.health, fight(run.game).game.turn]).toEqual(['hurt', 3, run.game.turn + 1]);
  });

  test('a fight against an invincible foe ends', () => {
    const start = gameOf(
      'rules: skirmish\nplayer: { defense: 100 }\nmonsters: { m: { health: 5, strength: 9, defense: 100, speed: 2 } }\nrooms: { a: { monsters: m } }',
    );
    expect(fight(start)).toMatchObject({ stop: 'futile', game: { turn: 1 } });
  });

  test('a rest lasts until healed or disturbed', () => {
    expect(rest({ ...game('a'), health: 7 })).toMatchObject({ stop: 'done', game: { turn: 30, health: 10 } });
    expect(rest({ ...game('a', 'wandering: { monsters: rat, chance: 100 }'), health: 7 })).toMatchObject({
      stop: 'disturbed',
      game: { turn: 1 },
    });
  });

  test('go to walks only through visited rooms, and stops at danger or a locked door', () => {
    const hall = game(
      'a: { items: key, exits: { n: b } }, b: { exits: { s: a, n: { to: c, door: gate } } }, c: { exits: { s: { to: b, door: gate } } }',
    );
    expect(typed(hall, 'go to c').game).toBe(hall);
    expect(typed(hall, 'get key', 'n', 'n', 'go to a').game).toMatchObject({ room: 'a', turn: 5 });
    expect(typed(hall, 'get key', 'n', 'n', 's', 'lock gate', 's', 'drop key', 'go to c')).toMatchObject({
      game: { room: 'b' },
      text: expect.stringMatching(/locked/),
    });
    const lair = game('a: { exits: { n: b } }, b: { monsters: rat, exits: { s: a, n: c } }, c: { exits: { s: b } }');
    expect(typed(lair, 'n', 'n', 'go to a').game.room).toBe('b');
  });
});
