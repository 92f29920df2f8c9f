import { isDirection } from '../dungeon/directions';
import type { Thing } from '../dungeon/model';
import { nameOf } from '../dungeon/names';
import type { Game } from '../game/game';
import { visibleExit } from '../game/perception';
import { rulingOn, spelledOut } from '../game/precedence';
import { catchersOf } from '../game/triggers';
import { ANYTHING, going, isSame, keyOf, thingsOf, type Action } from '../grammar/action';
import { readEventCommand } from '../grammar/event-command';
import { withOwnWords } from '../grammar/mentions';
import { LIBRARY, isSlot, takesThings, wordingOf, type Pattern, type Slot } from '../grammar/patterns';
import { respond, startSession } from './session';

type Naming = (thing: Thing) => string;

/** Commands that name nothing and do nothing, of which one is enough for `anything`. */
const IDLE = ['wait', 'think', 'listen', 'smell', 'sing', 'jump', 'dance', 'pray', 'shout', 'sorry'];

/** Whether two actions play alike: they fire the same event, or none and are the same once spelled out. */
function isAlike(game: Game, wanted: Action, played: Action): boolean {
  const [one, other] = [rulingOn(game, wanted), rulingOn(game, played)];
  if (one.fires?.id !== other.fires?.id || one.refuses !== other.refuses) return false;
  if (one.fires || wanted.verb === ANYTHING) return true;
  const [first, second] = [spelledOut(game, wanted), spelledOut(game, played)];
  return keyOf(first) === keyOf(second)
    ? isSame(first.via, second.via)
    : otherWays(game, wanted).some((way) => keyOf(going(way)) === keyOf(played));
}

/** Every way of the exit that an action leaves by. */
function otherWays(game: Game, { verb, operands: [way] }: Action): readonly string[] {
  return verb === 'go' && typeof way === 'string' ? (visibleExit(game, way)?.ways ?? [way]) : [];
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
      const mentions = withOwnWords(dungeon, text, command.mentions).sort((a, b) => b.start - a.start);
      yield mentions.reduce(
        (line, { thing, start, end }) => line.slice(0, start) + naming(thing) + line.slice(end),
        text,
      );
    }
  }
}

/** The library's wordings of an action. What is put on a surface is worded with "on". */
function* libraryLines({ dungeon }: Game, { verb, operands, via }: Action, naming: Naming): Iterable<string> {
  const last = operands.at(1);
  const isSurface = typeof last === 'object' && last.section === 'items' && dungeon.items.need(last.id).surface;
  const saysOn = ({ parts }: Pattern): number =>
    isSurface && parts.some((part) => !isSlot(part) && part.words[0] === 'on') ? 1 : 0;
  const patterns = LIBRARY.filter((pattern) => (pattern.verb.action ?? pattern.verb.name) === verb);
  const fillers = via ? [...operands, via] : operands;
  for (const { parts } of patterns.sort((a, b) => saysOn(b) - saysOn(a))) {
    const slots = parts.filter(isSlot).sort((a, b) => a.place - b.place);
    const suits = (slot: Slot, index: number): boolean =>
      typeof fillers[index] === 'string' ||
      (takesThings(slot) && (slot.kind === 'VIA') === (index === operands.length));
    if (slots.length !== fillers.length || !slots.every(suits)) continue;
    yield wordingOf(parts, (slot) => {
      const filler = fillers[slots.indexOf(slot)];
      return typeof filler === 'object' ? naming(filler) : filler;
    });
  }
}

function* wordingsOf(game: Game, action: Action): Iterable<string> {
  if (action.verb === ANYTHING) return yield* IDLE;
  yield* otherWays(game, action);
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
