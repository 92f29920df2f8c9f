import { capitalize, listed } from '../dungeon/names';
import { carry, copyGame } from '../game/game';
import { the } from '../language/nouns';
import { UNLIMITED, ifDecided, type Budget } from '../solver/budget';
import { literalsOf, missingFrom } from '../solver/model/formula';
import type { Model } from '../solver/model/model';
import type { Move } from '../solver/model/move';
import type { State } from '../solver/model/state';
import { findDeadEnd } from '../solver/search/dead-end';
import { Relaxation } from '../solver/search/relaxation';
import type { Search } from '../solver/search/search';
import type { WinSearch } from '../solver/search/win';
import { culpritAmong } from '../solver/traps/suspects';
import type { Problem } from './problem';
import { Reasons, describeMove, type Cause } from './reasons';
import type { Trap } from './rehearsals';

/** This many of the items that a trapped player lacks are tried, to see whether one would have saved the game. */
const MOST_SAVIOURS = 4;
/** A message gives this many of the commands into a trap. */
const MOST_TOLD = 12;

/** The parts of the goal that are out of reach, if need be because there is no coming back with what they take. */
function causesIn(model: Model, left: Relaxation, { removes }: Move): Cause[] {
  const causes = new Reasons(model, left, undefined, removes).goalCauses();
  return causes.length > 0 ? causes : new Reasons(model, left.oneWay(), undefined, removes).goalCauses();
}

/** That there are too few copies of an item for the events that every win takes, if so. */
function shortageIn({ scarcity, space }: WinSearch, state: State): Cause | undefined {
  const { variable, needed = [] } = scarcity.shortageIn(state) ?? {};
  if (!variable) return undefined;
  const { id } = variable.subject;
  const uses = needed.length > 0 ? listed(needed.map((event) => `"${event}"`)) : 'the goal';
  const text = `there are too few copies of ${the(space.model.dungeon, 'items', id)} for ${needed.length > 1 ? 'the events ' : needed.length > 0 ? 'the event ' : ''}${uses}`;
  return { text, path: needed.length > 0 ? ['events', needed[0]] : ['items', id] };
}

/** Why a dungeon cannot be won: the parts of its goal that are out of reach, or the step after which one is. */
export function impossibleGoal(winning: WinSearch, reasons: Reasons, budget: Budget): Problem[] {
  const { space } = winning;
  const { model } = space;
  const afterDeadEnd = (): Cause | undefined => {
    const { step, left } = ifDecided(() => findDeadEnd(winning, budget)) ?? {};
    if (!step) return undefined;
    const place = describeMove(model.dungeon, culpritAmong(space, step.happened) ?? step.move);
    if (!left)
      return {
        ...place,
        room: step.room,
        text: `${place.text} spoils the likeliest way to it, and no other way does better`,
      };
    const [cause] = causesIn(model, left, step.move);
    return {
      ...place,
      room: step.room,
      text: `it takes ${place.text}, and after that ${cause?.text ?? 'it is out of reach'}`,
    };
  };
  const causes = reasons.goalCauses();
  const fallback = {
    text: 'each thing that it takes can be had, but no single game brings them all together',
    path: ['goal'],
    room: model.dungeon.goal.reach?.[0],
  };
  return (causes.length > 0 ? causes : [shortageIn(winning, model.start) ?? afterDeadEnd() ?? fallback]).map(
    ({ text, path, room }) => ({
      severity: 'error',
      code: 'goal-impossible',
      message: `The goal cannot be met: ${text}.`,
      path,
      room,
    }),
  );
}

/** The items that a trapped player needs next, any one of which would have saved the game. */
function savioursOf(winning: Search, { after }: Trap, left: Relaxation, budget: Budget): string[] {
  const { space } = winning;
  const { dungeon, facts } = space.model;
  const blocked = [...left.areas.keys()].flatMap((area) => space.movesIn(area)).filter((move) => !left.moves.has(move));
  const lacking = [...blocked, ...space.model.wins].flatMap(({ needs }) =>
    missingFrom(needs, left.has).flatMap((literal) => {
      const variable = facts.variableOf(literal);
      return variable.kind === 'whereabouts' && variable.inHand === literal ? variable.subject.id : [];
    }),
  );
  const saves = (item: string): boolean => {
    const game = copyGame(dungeon, after.game);
    carry(game, item);
    return ifDecided(() => winning.canMeet({ ...after, game }, budget)) === true;
  };
  const names = [...new Set(lacking)].slice(0, MOST_SAVIOURS).filter(saves);
  return [
    ...new Set(names.map((id) => (dungeon.items.need(id).kind === 'light' ? 'a light' : the(dungeon, 'items', id)))),
  ];
}

/** The last of the commands into a trap. A long run of one command is told once. */
function routeOf({ moves, seed = 1 }: Trap): string {
  const runs: string[][] = [];
  for (const move of moves) if (runs.at(-1)?.[0] !== move || !runs.at(-1)?.push(move)) runs.push([move]);
  const told = runs.flatMap((run) => (run.length > 3 ? `${run[0]} ${run.length} times` : run));
  const last = told.length > MOST_TOLD ? ['…', ...told.slice(-MOST_TOLD)] : told;
  return `${seed === 1 ? '' : `with seed ${seed}: `}${last.join(', ')}`;
}

/** A trap in words, with what the player would have had to bring, or what is then out of reach. */
export function describeTrap(winning: WinSearch, trap: Trap, budget: Budget): Problem {
  const { space } = winning;
  const { model } = space;
  const { culprit, before, after, moves, seed } = trap;
  const { text, path, room = before.game.room } = describeMove(model.dungeon, culprit);
  const left = Relaxation.from(space, after, UNLIMITED);
  const saviours = culprit.kind === 'exit' ? savioursOf(winning, trap, left, budget) : [];
  const cause = saviours.length > 0 ? undefined : (causesIn(model, left, culprit).at(0) ?? shortageIn(winning, after));
  const isOneWay =
    culprit.kind === 'exit' && !model.dungeon.rooms.need(culprit.to ?? room).exits.some(({ to }) => to === room);
  const when = saviours.length > 0 ? ` without ${listed(saviours, 'or')}` : '';
  return {
    severity: 'warning',
    code: 'trap',
    message: `${capitalize(text)}${when} ${when ? 'leaves' : 'can leave'} the game unwinnable (${routeOf(trap)}).${cause ? ` After it, ${cause.text}.` : ''}`,
    path,
    room,
    fix: isOneWay ? { type: 'add-way-back', room, way: String(path.at(-1)), label: 'Add a way back' } : undefined,
    moves,
    seed,
  };
}

/** That a dungeon could be won if only there were time enough, naming the event that comes too soon. */
export function tooSlow({ space: { model, relevance } }: Search): Problem {
  const readsClock = ({ needs }: Move): boolean =>
    literalsOf(needs).some((literal) => model.facts.variableOf(literal).kind === 'clock');
  const timed = [...relevance.moves].filter(readsClock);
  const cause = timed.find((move) => move.kind === 'automatic' && !relevance.isHarmless(move)) ?? timed.at(0);
  const isGoal = !cause || (cause.kind === 'automatic' && cause.event === undefined);
  const { text, path, room }: Cause = isGoal ? { text: 'it', path: ['goal'] } : describeMove(model.dungeon, cause);
  const message = `The goal cannot be met: every way to it takes more turns than ${text} allows.`;
  return { severity: 'error', code: 'goal-impossible', message, path, room };
}
