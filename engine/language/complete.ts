import { wayName } from '../dungeon/directions';
import { nameOf, simplify } from '../dungeon/names';
import type { Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { LIBRARY_INDEX } from '../grammar/pattern-index';
import { LIBRARY, isSlot, takesThings, wordingOf, type Pattern, type Slot } from '../grammar/patterns';
import { VERBS } from '../grammar/library';
import { matchThings } from './matching';
import { scopeOf } from './noun-finder';
import { SCOPES, inSight, visitedRooms } from './scope';

const MOST_COMPLETIONS = 50;

/** A pattern's words as far as its first slot. */
function leadOf(parts: Pattern['parts']): string {
  const first = parts.findIndex(isSlot);
  return first < 0 ? wordingOf(parts, () => '') : `${wordingOf(parts.slice(0, first), () => '')} `;
}

/** How each verb usually begins: first those that help lists, and then the rest. */
const [LISTED, UNLISTED] = [true, false].map((isListed) =>
  VERBS.filter(({ help }) => (help !== undefined) === isListed).flatMap((verb) => {
    const own = LIBRARY.filter((pattern) => pattern.verb === verb).map(({ parts }) => leadOf(parts));
    return own.includes(`${own[0]} `) && verb.noun && !verb.via ? `${own[0]} ` : own[0];
  }),
);

function namesFor(game: Game, { verb }: Pattern, slot: Slot, ways: readonly string[]): readonly string[] {
  const things = takesThings(slot) ? SCOPES[scopeOf(verb, slot)](game) : slot.kind === 'ROOM' ? visitedRooms(game) : [];
  const names = things.map(({ section, id }) => nameOf(game.dungeon, section, id));
  return slot.kind === 'WAY' || verb.noun === 'passage' ? ways : names;
}

/**
 * The lines that a partly typed one could become: its verb, way or visible thing written out. Only the library is
 * asked, so that nothing of a dungeon's own commands is given away.
 */
export function complete(game: Game, line: string): string[] {
  const done = /^.*(?:[.;]|\bthen\s)\s*/i.exec(line)?.[0] ?? '';
  const command = line.slice(done.length).trimStart();
  if (command === '') return [];
  const ways = visibleExits(game).flatMap((exit) => exit.ways.map(wayName));
  const offer = (typed: string, names: readonly string[], anyWord: boolean): string[] => {
    const wanted = simplify(typed) + (typed.trim() && /\s$/.test(typed) ? ' ' : '');
    const fits = (name: string): boolean =>
      `${anyWord ? ' ' : '\n'}${simplify(name)} `.includes(`${anyWord ? ' ' : '\n'}${wanted}`);
    return names.filter(fits).map((name) => line.slice(0, line.length - typed.length) + name);
  };
  const nouns = LIBRARY_INDEX.fits(command).flatMap(({ pattern, phrases, missing }) => {
    const [next, last] = [missing.at(0), phrases.at(-1)];
    const isAwaited = next && isSlot(next) && /\s$/.test(command);
    const earlier = (isAwaited ? phrases : phrases.slice(0, -1)).filter(({ slot }) => takesThings(slot));
    const isSound = earlier.every(
      ({ text }) =>
        /^(all|it|them)\b|,|\band\b/i.test(text) || matchThings(game.dungeon, text, inSight(game)).things.length > 0,
    );
    if (isSlot(pattern.parts[0]) || !isSound) return [];
    if (isAwaited) return offer('', namesFor(game, pattern, next, ways), true);
    if (!last || last.start + last.text.length < command.trimEnd().length) return [];
    const typed = command.slice(last.start).replace(/^.*(?:,|\band|\bbut|\bexcept)\s+/i, '');
    return offer(typed, namesFor(game, pattern, last.slot, ways), true);
  });
  const verbs = [[...ways, ...LISTED], UNLISTED].map((names) =>
    offer(command, names, false).filter((one) => one.length > line.length),
  );
  return [...new Set([...nouns, ...(verbs[0].length + nouns.length > 0 ? verbs[0] : verbs[1])])].slice(
    0,
    MOST_COMPLETIONS,
  );
}
