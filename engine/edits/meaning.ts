import { SECTIONS, SINGULAR, type Dungeon, type Thing } from '../dungeon/model';
import { givenName, listMeanings, slug } from '../dungeon/names';
import { meaningsOf } from '../dungeon/puzzles';
import { quote } from '../file/file-error';
import { listReferences } from '../file/references';
import type { Operand } from '../grammar/action';
import { readEventCommand } from '../grammar/event-command';
import { EditError } from './edit-error';

/** One of an event's commands, before and after an edit. */
interface EditedCommand {
  readonly event: string;
  readonly was: string;
  readonly is: string;
}

function commandsOf(before: Dungeon, after: Dungeon): EditedCommand[] {
  return after.events.rows().flatMap(([event, { command = [] }]) => {
    const earlier = before.events.get(event)?.command ?? command;
    return command.map((is, index) => ({ event, was: earlier[index], is }));
  });
}

/** A command's action in a form that can be compared, as it would be once `renamed` has the id `to`. */
function readingOf(dungeon: Dungeon, command: string, renamed?: Thing, to = ''): string {
  const { action, mentions } = readEventCommand(dungeon, command);
  const isRenamed = ({ section, id }: Thing): boolean => section === renamed?.section && id === renamed.id;
  const spell = (operand: Operand): unknown => {
    if (typeof operand !== 'string') return [operand.section, isRenamed(operand) ? to : operand.id];
    // A topic is words, even where they are an id.
    const word = operand === renamed?.id && mentions.some(({ thing }) => isRenamed(thing)) ? to : operand;
    return slug(word) || word;
  };
  return JSON.stringify([action.verb, action.operands.map(spell), action.via && spell(action.via)]);
}

/** Refuses a rename after which a mention could be of two things, or a command would be another action. */
export function requireSameAfterRename(before: Dungeon, after: Dungeon, renamed: Thing, to: string): void {
  const isUnclear = (meanings: readonly Thing[]): boolean =>
    meanings.length > 1 && meanings.some(({ section }) => section === renamed.section);
  const isShared = isUnclear(meaningsOf(after, to, SECTIONS));
  const [unclear] = !isShared
    ? []
    : listReferences(after, (id, { sorts }) => id === to && isUnclear(meaningsOf(after, id, sorts)), renamed.section);
  if (unclear) {
    throw new EditError(
      `In ${unclear.path.filter((step) => typeof step === 'string').join(' › ')}, ${quote(to)} could then mean ${listMeanings(after, to, unclear.sorts)}. Choose another id.`,
    );
  }
  // A plain word may come to stand for the thing whose name it is already, as when an item is made for a command.
  const isOwnName = slug(givenName(before, renamed.section, renamed.id) ?? '') === to;
  const isAdopted = ({ was, is }: EditedCommand): boolean =>
    isOwnName &&
    was === is &&
    readEventCommand(after, is).mentions.some(({ thing }) => thing.section === renamed.section && thing.id === to) &&
    !readEventCommand(before, was).mentions.some(({ thing }) => thing.id === to);
  const changed = commandsOf(before, after).find(
    (command) => readingOf(before, command.was, renamed, to) !== readingOf(after, command.is) && !isAdopted(command),
  );
  if (changed) {
    throw new EditError(
      `The id ${quote(to)} would change what the command ${quote(changed.was)} of the event ${quote(changed.event)} means. Choose another id, or change the command first.`,
    );
  }
}

/**
 * Refuses to delete what a command acts on. Any other mention can stay and be shown as a problem, but a word of a
 * command that is no id is just a word.
 */
export function requireSameAfterDelete(before: Dungeon, after: Dungeon): void {
  for (const { event, was } of commandsOf(before, after)) {
    const { mentions } = readEventCommand(before, was);
    const gone = mentions.find(({ thing }) => !after[thing.section].has(thing.id))?.thing;
    if (!gone || readingOf(before, was) === readingOf(after, was)) continue;
    throw new EditError(
      `The command ${quote(was)} of the event ${quote(event)} names the ${SINGULAR[gone.section]} ${quote(gone.id)}. Change or delete that event first.`,
    );
  }
}
