import { isDirection, wayName } from '../dungeon/directions';
import { thing } from '../dungeon/model';
import { capitalize } from '../dungeon/names';
import type { Refusal } from '../game/game-events';
import { GEAR_STAT, playerOf, slotOf, type Game } from '../game/game';
import { copiesCarried } from '../game/perception';
import { itemStat } from './describe-things';
import { agreeing, inOrOn, isBeing, the, theThing, theThingIs } from './nouns';

/** Why an action was not done, in words. */
export function explainRefusal(game: Game, { reason, subject = '', text = '' }: Refusal): string {
  const { dungeon } = game;
  const about = typeof subject === 'string' ? thing('items', subject) : subject;
  const { id } = about;
  const [name, nameIs] = [theThing(dungeon, about), theThingIs(dungeon, about)];
  const nameDoes = (one: string, several: string): string =>
    `${capitalize(name)} ${agreeing(dungeon, about, one, several)}`;
  const isHeld = about.section === 'items' && game.inventory.includes(id);
  switch (reason) {
    case 'over':
      return 'The game is over. You can undo, load or restart.';
    case 'authored':
      return text;
    case 'no-effect':
      return 'Nothing comes of it.';
    case 'no-exit':
      return `You cannot go ${isDirection(id) ? id : 'that way'} from here.`;
    case 'stub':
      return `The way ${wayName(id)} leads nowhere.`;
    case 'guarded':
      return `${capitalize(name)} will not let you pass.`;
    case 'locked':
      return `${nameIs} locked, and you have no key to hand that fits.`;
    case 'dark':
      return 'It is too dark to find anything here.';
    case 'not-here':
      return isHeld ? `You already have ${name}.` : `You do not see ${name} here.`;
    case 'not-inside':
      return isHeld ? `You already have ${name}.` : `${nameIs} not there.`;
    case 'fixed':
      return isBeing(dungeon, about)
        ? `${capitalize(name)} would not care for that.`
        : `You cannot take ${name} with you.`;
    case 'not-carried': {
      const container = copiesCarried(game).find(({ item }) => item === id)?.container;
      if (container === undefined) return `You are not carrying ${name}.`;
      return `${nameIs} ${inOrOn(dungeon, container)} ${the(dungeon, 'items', container)}, and not in your hand.`;
    }
    case 'not-container':
      return isBeing(dungeon, about)
        ? `${capitalize(name)} would not allow it.`
        : `${capitalize(name)} cannot hold things.`;
    case 'inside-itself':
      return `You cannot put ${name} inside ${agreeing(dungeon, about, 'itself', 'themselves')}.`;
    case 'closed':
      return `${nameIs} closed.`;
    case 'no-monster':
      return 'There is nothing here to attack.';
    case 'not-weapon':
      if (about.section !== 'items' || slotOf(dungeon, id) !== 'weapon') return `${nameIs} no weapon.`;
      return isHeld ? `You are not wielding ${name}.` : `You are not holding ${name}.`;
    case 'no-use':
      return `You find no use for ${name} here.`;
    case 'shining':
      return `${nameIs} already shining. It is enough to carry it.`;
    case 'nothing-to-unlock':
      return `There is nothing locked here that ${name} would open.`;
    case 'not-gear':
      return `${nameIs} neither a weapon nor armor.`;
    case 'already-current':
      return `You are already using ${name}.`;
    case 'no-better': {
      const present = playerOf(game)[GEAR_STAT[slotOf(dungeon, id) ?? 'weapon']];
      return `${capitalize(name)} (${itemStat(dungeon, id)}) would not better your present ${present}.`;
    }
    case 'too-dark-to-swap':
      return `To ready ${name} you must put it down and pick it up, and in this dark you would not find it again.`;
    case 'no-lid':
      return `${nameDoes('does', 'do')} not open or close.`;
    case 'already-open':
    case 'already-closed':
    case 'already-locked':
    case 'not-locked':
      return `${nameIs} ${reason.replace('-', ' ')}.`;
    case 'no-lock':
      return `${nameDoes('has', 'have')} no lock.`;
    case 'no-key':
      return `You have no key to hand that fits ${name}.`;
    case 'wrong-key':
      return `${nameDoes('does', 'do')} not fit the lock.`;
  }
}
