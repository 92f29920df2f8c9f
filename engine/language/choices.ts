import { wayName } from '../dungeon/directions';
import type { Thing } from '../dungeon/model';
import { counted, nameOf } from '../dungeon/names';
import type { Game } from '../game/game';
import { findPath } from '../game/paths';
import { copiesCarried, copiesInSight, visibleExits } from '../game/perception';
import type { Question } from './conversation';
import { itemStat } from './describe-things';
import type { Misunderstanding } from './misunderstandings';
import { inOrOn, the } from './nouns';
import { joined, type Link } from './paragraph';

/** How far off each visited room is, and by which way the walk there begins. */
function bearings(game: Game): Map<string, { moves: number; way?: string }> {
  const found = new Map<string, { moves: number; way?: string }>([[game.room, { moves: 0 }]]);
  findPath(
    game,
    () => false,
    (from, exit, to) => {
      const { moves = 0, way = exit.ways[0] } = found.get(from) ?? {};
      return game.visited.has(to) && found.set(to, { moves: moves + 1, way }).has(to);
    },
  );
  return found;
}

/** Ways to tell apart things that share a name, the most helpful first. */
function detailsOf(game: Game, choices: readonly Thing[]): ((thing: Thing) => string | undefined)[] {
  const { dungeon } = game;
  const waysOf = (exits: readonly { ways: readonly string[] }[]): string =>
    exits.map(({ ways }) => wayName(ways[0])).join(', ');
  if (choices.some(({ section }) => section === 'rooms')) {
    const [known, order] = [bearings(game), game.visited.ids()];
    const distance = ({ id }: Thing): string => {
      const { moves, way } = known.get(id) ?? {};
      if (moves === undefined) return 'no known way';
      return way === undefined ? 'here' : `${counted(moves, 'move')}, starting ${wayName(way)}`;
    };
    return [
      distance,
      (room) => `${distance(room)}; exits ${waysOf(visibleExits(game, room.id))}`,
      (room) => `${distance(room)}; room ${order.indexOf(room.id) + 1} that you found`,
    ];
  }
  const place = ({ section, id }: Thing): string | undefined => {
    if (section === 'doors') return waysOf(visibleExits(game).filter(({ door }) => door === id));
    if (section === 'monsters') return `health ${dungeon.monsters.need(id).health}`;
    const { container } = [...copiesCarried(game), ...copiesInSight(game)].find(({ item }) => item === id) ?? {};
    if (container !== undefined) return `${inOrOn(dungeon, container)} ${the(dungeon, 'items', container)}`;
    return game.inventory.includes(id) ? 'carried' : 'here';
  };
  return [({ section, id }) => (section === 'items' ? itemStat(dungeon, id) : undefined), place, ({ id }) => id];
}

const MOST_CHOICES = 20;

/** Asks which of several things a phrase means, in words that tell each from the others. */
export function ambiguous(game: Game, question: Question): Misunderstanding {
  const choices = question.choices.slice(0, MOST_CHOICES);
  const names = choices.map(({ section, id }) => nameOf(game.dungeon, section, id));
  const details = new Set(names).size < names.length ? detailsOf(game, choices) : [];
  const options = choices.map((choice, index): (string | Link)[] => {
    const namesakes = choices.filter((_, other) => names[other] === names[index]);
    const telling =
      details.find((detail) => new Set(namesakes.map(detail)).size === namesakes.length) ?? details.at(-1);
    const extra = namesakes.length > 1 && telling?.(choice);
    return [`(${index + 1}) `, { text: names[index], command: String(index + 1) }, extra ? ` [${extra}]` : ''];
  });
  return {
    kind: 'ambiguous',
    reply: ['Which do you mean: ', ...joined(options, 'or'), '?'],
    question: { ...question, choices },
  };
}
