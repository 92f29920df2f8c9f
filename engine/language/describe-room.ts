import { wayName } from '../dungeon/directions';
import { thing, type Exit } from '../dungeon/model';
import { capitalize, nameOf } from '../dungeon/names';
import { textOf } from '../game/evaluate';
import { foesOf, lockState, residentsIn, roomOf, type Game } from '../game/game';
import { canSee, visibleExit, visibleExits, visibleItems } from '../game/perception';
import { chooseText } from './blows';
import { itemLinks, listContents } from './describe-things';
import { agreeing, some, tally } from './nouns';
import { joined, say, tell, type Link, type Paragraph } from './paragraph';

function exitLink(game: Game, exit: Exit): (string | Link)[] {
  const { door, label, ways, guarded } = exit;
  const notes = [
    ways.length > 1 && `or ${ways.slice(1).map(wayName).join(', ')}`,
    label,
    door !== undefined && `${lockState(game, thing('doors', door))} ${nameOf(game.dungeon, 'doors', door)}`,
    guarded && residentsIn(game).length > 0 && 'guarded',
  ].filter(Boolean);
  return [{ text: wayName(ways[0]), command: ways[0] }, notes.length > 0 ? ` (${notes.join('; ')})` : ''];
}

/** What lies one way, as far as the player can tell from here. */
export function describeWay(game: Game, way: string): Paragraph['parts'] {
  const exit = visibleExit(game, way);
  if (!exit) return ['You see no way on there.'];
  const where = game.visited.has(exit.to)
    ? `It leads to ${nameOf(game.dungeon, 'rooms', exit.to)}.`
    : 'You have not been that way yet.';
  return ['That is a way out: ', ...exitLink(game, exit), `. ${where}`];
}

/** The ways out of the player's room. */
export function describeExits(game: Game): Paragraph {
  const exits = visibleExits(game);
  if (exits.length === 0) return say('plain', 'You see no way out.');
  return say('plain', 'Exits: ', ...joined(exits.map((exit) => exitLink(game, exit))), '.');
}

/** "A troll is here", with a link that attacks a monster or talks to a person. */
export function describeBeing(game: Game, section: 'items' | 'monsters', id: string, count = 1, tail = ''): Paragraph {
  const { dungeon } = game;
  const [lead, text] = some(dungeon, section, id, count);
  const command = `${section === 'monsters' ? 'attack' : 'talk to'} ${nameOf(dungeon, section, id)}`;
  const verb = count > 1 ? 'are' : agreeing(dungeon, thing(section, id));
  const link = { text: lead ? text : capitalize(text), command };
  return say(section === 'monsters' ? 'bad' : 'plain', capitalize(lead), link, tail || ` ${verb} here.`);
}

/** The author's line for meeting a monster, if there is one. */
export function greetingOf(game: Game, monster: string): Paragraph[] {
  return tell(chooseText(game.dungeon.monsters.need(monster).says?.meet, game.turn));
}

function describeFoes(game: Game, isMeeting: boolean): Paragraph[] {
  const foes = foesOf(game);
  return tally(foes.map(({ id }) => id)).flatMap(([id, count]) => {
    const wounded =
      count === 1 && foes.some((foe) => foe.id === id && foe.health < game.dungeon.monsters.need(id).health);
    const tail = wounded ? ` ${agreeing(game.dungeon, thing('monsters', id))} here, wounded.` : '';
    return [describeBeing(game, 'monsters', id, count, tail), ...(isMeeting ? greetingOf(game, id) : [])];
  });
}

/** The player's room: name, description unless `brief`, exits, items, people and monsters. */
export function describeRoom(game: Game, { brief = false, isArrival = false } = {}): Paragraph[] {
  const { dungeon } = game;
  const items = visibleItems(game);
  const [scenery, people] = ['scenery', 'person'].map((kind) =>
    items.filter((id) => dungeon.items.need(id).kind === kind),
  );
  const loose = items.filter((id) => !['scenery', 'person'].includes(dungeon.items.need(id).kind));
  const darkness = say(
    'story',
    'It is too dark to see anything but the ways out.',
    roomOf(game).dark === true ? ' You need a light.' : '',
  );
  return [
    say('room', nameOf(dungeon, 'rooms', game.room)),
    ...(canSee(game) ? tell(brief ? '' : textOf(game, roomOf(game).description)) : [darkness]),
    describeExits(game),
    ...(loose.length > 0 ? [say('plain', 'You see ', ...itemLinks(dungeon, loose, 'get'), '.')] : []),
    ...(scenery.length > 0 && !brief
      ? [say('aside', 'Worth a look: ', ...itemLinks(dungeon, scenery, 'examine'), '.')]
      : []),
    ...people.map((id) => describeBeing(game, 'items', id)),
    ...listContents(game, items),
    ...describeFoes(game, isArrival),
  ];
}
