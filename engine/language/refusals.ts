import { isDirection, wayName } from '../dungeon/directions';
import { capitalize } from '../dungeon/names';
import type { Refusal } from '../game/events';
import { GEAR_STAT, playerOf, slotOf, type Game } from '../game/game';
import { itemStat } from './describe';
import { the } from './nouns';

/** Why an action was not done, in words. */
export function explainRefusal(game: Game, { reason, subject = '' }: Refusal): string {
  const [item, door] = [the(game.dungeon, 'items', subject), the(game.dungeon, 'doors', subject)];
  switch (reason) {
    case 'over':
      return 'The game is over. You can undo, load or restart.';
    case 'no-exit':
      return `You cannot go ${isDirection(subject) ? subject : 'that way'} from here.`;
    case 'stub':
      return `The way ${wayName(subject)} leads nowhere.`;
    case 'guarded':
      return `${capitalize(the(game.dungeon, 'monsters', subject))} will not let you pass.`;
    case 'locked':
      return `${capitalize(door)} is locked, and you have no key that fits.`;
    case 'dark':
      return 'It is too dark to find anything here.';
    case 'not-here':
      return game.inventory.includes(subject) ? `You already have ${item}.` : `You do not see ${item} here.`;
    case 'fixed':
      return `You cannot take ${item} with you.`;
    case 'not-carried':
      return `You are not carrying ${item}.`;
    case 'no-monster':
      return 'There is nothing here to attack.';
    case 'no-use':
      return `You find no use for ${item} here.`;
    case 'shining':
      return `${capitalize(item)} is already shining. It is enough to carry it.`;
    case 'nothing-to-unlock':
      return `There is no locked door here that ${item} fits.`;
    case 'not-gear':
      return `${capitalize(item)} is neither a weapon nor armor.`;
    case 'already-current':
      return `You are already using ${item}.`;
    case 'no-better': {
      const present = playerOf(game)[GEAR_STAT[slotOf(game.dungeon, subject) ?? 'weapon']];
      return `${capitalize(item)} (${itemStat(game.dungeon, subject)}) would not better your present ${present}.`;
    }
    case 'too-dark-to-swap':
      return `To ready ${item} you must put it down and pick it up, and in this dark you would not find it again.`;
    case 'no-door':
      return 'There is no such door here.';
    case 'already-open':
    case 'already-closed':
    case 'already-locked':
    case 'not-locked':
      return `${capitalize(door)} is ${reason.replace('-', ' ')}.`;
    case 'no-lock':
      return `${capitalize(door)} has no lock.`;
    case 'no-key':
      return `You have no key that fits ${door}.`;
  }
}
