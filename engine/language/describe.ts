import { RULES } from '../combat/rules';
import { wayName } from '../dungeon/directions';
import { counted, listed, nameOf, titleOf } from '../dungeon/names';
import { hasGoal } from '../dungeon/puzzles';
import { fullHealth, playerOf, type Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { bestScore, scoreOf } from '../game/score';
import { describeRoom } from './describe-room';
import { goalParts } from './goal';
import { say, tell, type Paragraph } from './paragraph';

/** The title page, then the first room. A resumed game says where it stands instead of repeating the intro. */
export function describeOpening(game: Game): Paragraph[] {
  const { author, intro } = game.dungeon;
  return [
    say('title', titleOf(game.dungeon)),
    ...(author ? [say('aside', `by ${author}`)] : []),
    ...(game.turn === 0 ? tell(intro) : [say('aside', `You take up the game at turn ${game.turn}.`)]),
    ...describeRoom(game, { isArrival: game.turn === 0 }),
    ...(game.status === 'playing' ? [] : [describeEnd(game)]),
  ];
}

/** The closing line of a game that is over. */
export function describeEnd(game: Game): Paragraph {
  const tail = `after ${counted(game.turn, 'turn')}, with a score of ${scoreOf(game)}.`;
  return game.status === 'won'
    ? say('good', `You have won, ${tail}`)
    : say('bad', `You have ${game.status === 'lost' ? 'lost' : 'died'}, ${tail}`);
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
      const untried = visibleExits(game, id).flatMap(({ to, ways }) => (visited.has(to) ? [] : wayName(ways[0])));
      const notes = [
        id === game.room && 'you are here',
        untried.length > 0 && `unexplored: ${untried.join(', ')}`,
      ].filter(Boolean);
      return say('plain', { text: name, command: `go to ${name}` }, notes.length > 0 ? ` (${notes.join('; ')})` : '');
    });
}
