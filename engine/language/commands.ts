import { isDirection, wayName } from '../dungeon/directions';
import type { Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { Game } from '../game/game';
import { visibleExit } from '../game/perception';
import { rulingOn, spelledOut } from '../game/precedence';
import { catchersOf } from '../game/triggers';
import { ANYTHING, isSame, keyOf, thingsOf, type Action, type Operand } from '../grammar/action';
import { readEventCommand } from '../grammar/event-command';
import { LIBRARY, isSlot, takesThings, wordingOf, type Slot } from '../grammar/patterns';
import { respond, startSession } from './session';

type Naming = (thing: Thing) => string;

/** Commands that name nothing and do nothing, of which one is enough for `anything`. */
const IDLE = ['think', 'listen', 'smell', 'sing', 'jump', 'dance', 'pray', 'shout', 'sorry'];

/** Whether two actions play alike: only a `via` that no event tells apart may have been added. */
function isAlike(game: Game, wanted: Action, played: Action): boolean {
  const [one, other] = [rulingOn(game, wanted), rulingOn(game, played)];
  if (one.fires?.id !== other.fires?.id || one.refuses !== other.refuses) return false;
  if (wanted.verb === ANYTHING) return true;
  const [way] = wanted.operands;
  if (wanted.verb === 'go' && played.verb === 'go' && typeof way === 'string' && visibleExit(game, way))
    return visibleExit(game, way)?.ways.some((alike) => alike === played.operands[0]) ?? false;
  return (
    keyOf(spelledOut(game, wanted)) === keyOf(spelledOut(game, played)) &&
    (!wanted.via || isSame(wanted.via, played.via))
  );
}

/** A command and the answers to the questions that it raises, if the parser then plays the action and no other. */
function tryLine(game: Game, action: Action, line: string): string[] | undefined {
  const lines = [line];
  const named = thingsOf(action);
  let reply = respond(startSession(game), line);
  while (reply.session.question && lines.length <= named.length) {
    const { choices, settled } = reply.session.question;
    const open = named.filter((one) => ![...settled.values()].some((other) => isSame(one, other)));
    // The parser settles the last noun first.
    const wanted = open.findLast((one) => choices.some((choice) => isSame(choice, one)));
    if (!wanted) return undefined;
    lines.push(String(choices.findIndex((choice) => isSame(choice, wanted)) + 1));
    reply = respond(reply.session, lines[lines.length - 1]);
  }
  return reply.actions.length === 1 && isAlike(game, action, reply.actions[0]) ? lines : undefined;
}

/** The author's own wordings of an action, with names in place of the ids of its things. */
function* authoredLines(game: Game, action: Action, naming: Naming): Iterable<string> {
  const { dungeon } = game;
  for (const { event } of catchersOf(dungeon, game.room, action)) {
    for (const text of event.command ?? []) {
      const command = readEventCommand(dungeon, text);
      if (keyOf(spelledOut(game, command.action)) !== keyOf(action)) continue;
      const mentions = command.mentions.toSorted((a, b) => b.start - a.start);
      yield mentions.reduce(
        (line, { thing, start, end }) => line.slice(0, start) + naming(thing) + line.slice(end),
        text,
      );
    }
  }
}

/** The library's wordings of an action. */
function* libraryLines({ dungeon }: Game, { verb, operands, via }: Action, naming: Naming): Iterable<string> {
  const last = operands.at(-1);
  const isSurface = typeof last === 'object' && last.section === 'items' && dungeon.items.need(last.id).surface;
  const patterns = LIBRARY.filter((pattern) => (pattern.verb.action ?? pattern.verb.name) === verb);
  const saysOn = (parts: (typeof LIBRARY)[number]['parts']): number =>
    Number(parts.some((part) => !isSlot(part) && part.words.includes('on')));
  for (const { parts } of isSurface && operands.length > 1
    ? patterns.toSorted((a, b) => saysOn(b.parts) - saysOn(a.parts))
    : patterns) {
    const slots = parts.filter(isSlot).sort((a, b) => a.place - b.place);
    const fillers: readonly Operand[] = via ? [...operands, via] : operands;
    const fits = (slot: Slot, index: number): boolean => typeof fillers[index] === 'string' || takesThings(slot);
    if (slots.length !== fillers.length || !slots.every(fits) || (via && slots.at(-1)?.kind !== 'VIA')) continue;
    yield wordingOf(parts, (slot) => {
      const filler = fillers[slots.indexOf(slot)];
      return typeof filler === 'object' ? naming(filler) : slot.kind === 'WAY' ? wayName(filler) : filler;
    });
  }
}

function* wordingsOf(game: Game, action: Action): Iterable<string> {
  const [way] = action.operands;
  if (action.verb === ANYTHING) return yield* IDLE;
  if (action.verb === 'go' && typeof way === 'string') yield* [way, ...(visibleExit(game, way)?.ways ?? [])];
  const namings: Naming[] = [({ section, id }) => nameOf(game.dungeon, section, id), ({ id }) => id];
  for (const naming of namings) {
    yield* authoredLines(game, action, naming);
    yield* libraryLines(game, action, naming);
  }
}

/**
 * The lines that make the parser play exactly this action in this game: a command, and the answer to any question that
 * follows. Each wording is tried on the parser itself. Nothing if none works.
 */
export function linesFor(game: Game, action: Action): string[] | undefined {
  const [way] = action.operands;
  if (action.verb === 'go' && typeof way === 'string' && isDirection(way)) return [way];
  for (const wording of wordingsOf(game, action)) {
    const lines = tryLine(game, action, wording.replace(/\s+/g, ' ').trim());
    if (lines) return lines;
  }
  return undefined;
}
