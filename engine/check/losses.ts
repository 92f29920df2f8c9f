import { capitalize, listed } from '../dungeon/names';
import { carry, copyGame } from '../game/game';
import { the } from '../language/nouns';
import { UNLIMITED, ifDecided, type Budget } from '../solver/budget';
import { findDeadEnd } from '../solver/dead-end';
import { missingFrom } from '../solver/formula';
import { Relaxation } from '../solver/relaxation';
import { culpritAmong } from '../solver/suspects';
import type { Search } from '../solver/search';
import type { Problem } from './problem';
import { Reasons, describeMove, type Cause } from './reasons';
import type { Trap } from './rehearsals';

/** This many of the items that a trapped player lacks are tried, to see whether one would have saved the game. */
const MOST_SAVIOURS = 4;

/** Why a dungeon cannot be won: the parts of its goal that are out of reach, or the step after which one is. */
export function impossibleGoal(winning: Search, reasons: Reasons, budget: Budget): Problem[] {
  const { space } = winning;
  const { model } = space;
  const afterDeadEnd = (): Cause | undefined => {
    const { step, left } = ifDecided(() => findDeadEnd(winning, budget)) ?? {};
    if (!step || !left) return undefined;
    const place = describeMove(model.dungeon, culpritAmong(space, step.happened) ?? step.move);
    const [cause] = new Reasons(model, left).goalCauses();
    return {
      ...place,
      room: step.room,
      text: `it takes ${place.text}, and after that ${cause?.text ?? 'its parts cannot all hold at once'}`,
    };
  };
  const causes = reasons.goalCauses();
  const fallback = {
    text: 'each part can be, but no single game meets them all at once',
    path: ['goal'],
    room: model.dungeon.goal.reach?.[0],
  };
  return (causes.length > 0 ? causes : [afterDeadEnd() ?? fallback]).map(({ text, path, room }) => ({
    severity: 'error',
    code: 'goal-impossible',
    message: `The goal cannot be met: ${text}.`,
    path,
    room,
  }));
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

/** A trap in words, with what the player would have had to bring, or what is then out of reach. */
export function describeTrap(winning: Search, trap: Trap, budget: Budget): Problem {
  const { space } = winning;
  const { model } = space;
  const { culprit, before, after, moves } = trap;
  const { text, path, room = before.game.room } = describeMove(model.dungeon, culprit);
  const left = Relaxation.from(space, after, UNLIMITED);
  const saviours = culprit.kind === 'exit' ? savioursOf(winning, trap, left, budget) : [];
  const [cause] = saviours.length > 0 ? [] : new Reasons(model, left).goalCauses();
  const isOneWay =
    culprit.kind === 'exit' && !model.dungeon.rooms.need(culprit.to ?? room).exits.some(({ to }) => to === room);
  const route = moves.length > 12 ? `…, ${moves.slice(-12).join(', ')}` : moves.join(', ');
  const when = saviours.length > 0 ? ` without ${listed(saviours, 'or')}` : '';
  return {
    severity: 'warning',
    code: 'trap',
    message: `${capitalize(text)}${when} ${when ? 'leaves' : 'can leave'} the game unwinnable (${route}).${cause ? ` After it, ${cause.text}.` : ''}`,
    path,
    room,
    fix: isOneWay ? { type: 'add-way-back', room, way: String(path.at(-1)), label: 'Add a way back' } : undefined,
    moves,
  };
}
