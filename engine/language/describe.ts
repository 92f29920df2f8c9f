import { RULES } from '../combat/rules';
import { exitBy, isDirection, wayName } from '../dungeon/directions';
import { ITEM_STAT, hasGoal, type Dungeon, type Exit, type Foe } from '../dungeon/model';
import { capitalize, counted, listed, nameOf, titleOf } from '../dungeon/names';
import {
  bestScore,
  canSee,
  doorState,
  foesOf,
  fullHealth,
  gainFrom,
  isDefeated,
  playerOf,
  residentsIn,
  roomOf,
  scoreOf,
  slotOf,
  visibleItems,
  type Game,
} from '../game/game';
import { some, tally, the } from './nouns';
import { joined, say, tell, type Link, type Paragraph } from './paragraph';

/** "attack 60", "heals 6", "worth 50"; nothing for an item with no number. */
export function itemStat(dungeon: Dungeon, id: string): string | undefined {
  const item = dungeon.items.need(id);
  const stat = ITEM_STAT[item.kind];
  if (!stat || item[stat] === undefined) return undefined;
  const word = { attack: RULES[dungeon.rules].attackName, defense: 'defense', heal: 'heals', value: 'worth' }[stat];
  return `${word} ${item[stat]}`;
}

/** Links to items, counted and with their articles. */
export function itemLinks(dungeon: Dungeon, items: readonly string[], verb: string): (string | Link)[] {
  return joined(
    tally(items).map(([id, count]) => {
      const [lead, text] = some(dungeon, 'items', id, count);
      return [lead, { text, command: `${verb} ${nameOf(dungeon, 'items', id)}` }];
    }),
  );
}

function exitLink(game: Game, exit: Exit): (string | Link)[] {
  const { door, label, ways, guarded } = exit;
  const notes = [
    ways.length > 1 && `or ${ways.slice(1).map(wayName).join(', ')}`,
    label,
    door !== undefined && `${doorState(game, door)} ${nameOf(game.dungeon, 'doors', door)}`,
    guarded && residentsIn(game).length > 0 && 'guarded',
  ].filter(Boolean);
  return [{ text: wayName(ways[0]), command: ways[0] }, notes.length > 0 ? ` (${notes.join('; ')})` : ''];
}

/** What lies one way, as far as the player can tell from here. */
export function describeWay(game: Game, way: string): Paragraph['parts'] {
  const exit = exitBy(roomOf(game), way);
  if (exit?.to === undefined) return ['There is no way on there.'];
  const where = game.visited.has(exit.to)
    ? `It leads to ${nameOf(game.dungeon, 'rooms', exit.to)}.`
    : 'You have not been that way yet.';
  return ['That is a way out: ', ...exitLink(game, exit), `. ${where}`];
}

/** The ways out of the player's room. Stubs lead nowhere, so they are left out. */
export function describeExits(game: Game): Paragraph {
  const exits = roomOf(game).exits.filter(({ to }) => to !== undefined);
  if (exits.length === 0) return say('plain', 'There is no way out.');
  return say('plain', 'Exits: ', ...joined(exits.map((exit) => exitLink(game, exit))), '.');
}

function describeFoes({ dungeon }: Game, foes: readonly Foe[]): Paragraph[] {
  return tally(foes.map(({ id }) => id)).map(([id, count]) => {
    const [lead, text] = some(dungeon, 'monsters', id, count);
    const link = { text: lead ? text : capitalize(text), command: `attack ${nameOf(dungeon, 'monsters', id)}` };
    const wounded = count === 1 && foes.some((foe) => foe.id === id && foe.health < dungeon.monsters.need(id).health);
    const verb = count > 1 || lead === 'some ' ? 'are' : 'is';
    return say('bad', capitalize(lead), link, ` ${verb} here${wounded ? ', wounded' : ''}.`);
  });
}

/** The player's room: name, description unless `brief`, exits, items and monsters. */
export function describeRoom(game: Game, brief = false, foes = foesOf(game)): Paragraph[] {
  const { dungeon } = game;
  const isScenery = (id: string): boolean => dungeon.items.need(id).kind === 'scenery';
  const [loose, scenery] = [visibleItems(game).filter((id) => !isScenery(id)), visibleItems(game).filter(isScenery)];
  const darkness = say('story', 'It is too dark to see anything but the ways out. You need a light.');
  return [
    say('room', nameOf(dungeon, 'rooms', game.room)),
    ...(canSee(game) ? tell(brief ? '' : roomOf(game).description) : [darkness]),
    describeExits(game),
    ...(loose.length > 0 ? [say('plain', 'You see ', ...itemLinks(dungeon, loose, 'get'), '.')] : []),
    ...(scenery.length > 0 && !brief
      ? [say('aside', 'Worth a look: ', ...itemLinks(dungeon, scenery, 'examine'), '.')]
      : []),
    ...describeFoes(game, foes),
  ];
}

/** The title page, then the first room. A resumed game says where it stands instead of repeating the intro. */
export function describeOpening(game: Game): Paragraph[] {
  const { author, intro } = game.dungeon;
  return [
    say('title', titleOf(game.dungeon)),
    ...(author ? [say('aside', `by ${author}`)] : []),
    ...(game.turn === 0 ? tell(intro) : [say('aside', `You take up the game at turn ${game.turn}.`)]),
    ...describeRoom(game),
    ...(game.status === 'playing' ? [] : [describeEnd(game)]),
  ];
}

/** The closing line of a game that is won or lost. */
export function describeEnd(game: Game): Paragraph {
  const tail = `after ${counted(game.turn, 'turn')}, with a score of ${scoreOf(game)}.`;
  return game.status === 'won' ? say('good', `You have won, ${tail}`) : say('bad', `You have died, ${tail}`);
}

/** What the player carries. */
export function describeInventory(game: Game): Paragraph {
  const { dungeon, inventory, weapon, armor } = game;
  if (inventory.length === 0) return say('plain', 'You are carrying nothing.');
  const groups = tally(inventory).map(([id, count]) => {
    const notes = [id === weapon && 'in hand', id === armor && 'worn', itemStat(dungeon, id)].filter(Boolean);
    return [
      ...itemLinks(dungeon, new Array<string>(count).fill(id), 'examine'),
      notes.length > 0 ? ` (${notes.join(', ')})` : '',
    ];
  });
  return say('plain', 'You are carrying ', ...joined(groups), '.');
}

/** A close look at an item. */
export function describeItem(game: Game, id: string): Paragraph[] {
  const { dungeon } = game;
  const told = tell(dungeon.items.need(id).description);
  const stat = itemStat(dungeon, id);
  if (!stat)
    return told.length > 0 ? told : [say('plain', `You see nothing unusual about ${the(dungeon, 'items', id)}.`)];
  const isSpareGear = slotOf(dungeon, id) && id !== game.weapon && id !== game.armor;
  const comparison = isSpareGear
    ? gainFrom(game, id) > 0
      ? ', better than what you have'
      : ', no better than what you have'
    : '';
  return [...told, say('aside', `${capitalize(nameOf(dungeon, 'items', id))}: ${stat}${comparison}.`)];
}

/** A close look at a monster in the room. */
export function describeMonster(game: Game, id: string): Paragraph[] {
  const { dungeon } = game;
  const { description, health, attack, defense, speed } = dungeon.monsters.need(id);
  const left = foesOf(game).flatMap((foe) => (foe.id === id ? String(foe.health) : []));
  const numbers = `health ${listed(left)} of ${health}, ${RULES[dungeon.rules].attackName} ${attack}, defense ${defense}`;
  return [
    ...tell(description),
    say('aside', `${capitalize(nameOf(dungeon, 'monsters', id))}: ${numbers}${speed ? `, speed ${speed}` : ''}.`),
  ];
}

/** A close look at a door in the room. */
export function describeDoor(game: Game, id: string): Paragraph {
  const ways = roomOf(game).exits.flatMap(({ door, ways: [way] }) =>
    door === id ? (isDirection(way) ? way : `by the ${wayName(way)}`) : [],
  );
  return say('plain', `${capitalize(the(game.dungeon, 'doors', id))} (${listed(ways)}) is ${doorState(game, id)}.`);
}

/** Each part of the goal in words, and whether it holds now. */
export function goalParts(game: Game): { text: string; met: boolean }[] {
  const { dungeon } = game;
  const { reach, carry, defeat } = dungeon.goal;
  return [
    ...defeat.map((id) => ({ text: `defeat ${the(dungeon, 'monsters', id)}`, met: isDefeated(game, id) })),
    ...carry.map((id) => ({ text: `carry ${the(dungeon, 'items', id)}`, met: game.inventory.includes(id) })),
    ...(reach === undefined ? [] : [{ text: `reach ${nameOf(dungeon, 'rooms', reach)}`, met: game.room === reach }]),
  ];
}

/** Health, numbers, gear and the goal. */
export function describeStatus(game: Game): Paragraph[] {
  const { dungeon, weapon, armor } = game;
  const { health, attack, defense, speed } = playerOf(game);
  const gear = (id: string | undefined, bare: string): string =>
    id === undefined ? bare : nameOf(dungeon, 'items', id);
  const numbers = [
    `Health ${health} of ${fullHealth(dungeon)}`,
    `${RULES[dungeon.rules].attackName} ${attack} (${gear(weapon, 'bare hands')})`,
    `defense ${defense} (${gear(armor, 'no armor')})`,
    ...(speed ? [`speed ${speed}`] : []),
  ];
  const goal = hasGoal(dungeon)
    ? `To win: ${listed(goalParts(game).map(({ text }) => text))}.`
    : 'There is no goal: explore as you like.';
  return [say('plain', `${numbers.join(', ')}. Turn ${game.turn}.`), say('plain', goal)];
}

/** The score so far. */
export function describeScore(game: Game): Paragraph {
  const seen = `You have seen ${counted(game.visited.size, 'room')}.`;
  return say(
    'plain',
    `Your score is ${scoreOf(game)} of a possible ${bestScore(game.dungeon)}, in ${counted(game.turn, 'turn')}. ${seen}`,
  );
}

/** The map in words: the rooms visited, the latest hundred at most, with the exits not yet tried. */
export function describeMap(game: Game): Paragraph[] {
  const { dungeon, visited } = game;
  return visited
    .rows()
    .slice(-100)
    .map(([id]) => {
      const name = nameOf(dungeon, 'rooms', id);
      const untried = dungeon.rooms
        .need(id)
        .exits.flatMap(({ to, ways }) => (to === undefined || visited.has(to) ? [] : wayName(ways[0])));
      const notes = [
        id === game.room && 'you are here',
        untried.length > 0 && `unexplored: ${untried.join(', ')}`,
      ].filter(Boolean);
      return say('plain', { text: name, command: `go to ${name}` }, notes.length > 0 ? ` (${notes.join('; ')})` : '');
    });
}
