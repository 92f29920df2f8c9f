import { capitalize } from '../dungeon/names';
import { newGame, type Game } from '../game/game';
import { VERBS } from '../grammar/library';
import type { Request } from './conversation';
import { describeMap, describeOpening, describeScore, describeStatus } from './describe';
import { describeExits, describeRoom } from './describe-room';
import { describeInventory } from './describe-things';
import { wordsAt, type Handler, type Handlers } from './handler';
import { say, type Paragraph } from './paragraph';
import { NOTHING_MENTIONED } from './pronouns';

function telling(tell: (game: Game) => Paragraph | Paragraph[]): Handler {
  return (talk) => talk.print(tell(talk.game));
}

function requesting(type: Request['type']): Handler {
  return (talk, action) => {
    talk.request = { type, path: wordsAt(action) };
    talk.halted = true;
  };
}

function setting(brief: boolean): Handler {
  return (talk, _, { help }) => {
    talk.remember({ brief });
    talk.print(say('aside', `From now on: ${help?.[1]}.`));
  };
}

const undo: Handler = (talk) => {
  const { past } = talk.session;
  if (!past) return talk.decline('There is nothing to undo.');
  talk.remember({ game: past.game, past: past.earlier });
  talk.print([say('aside', `Undone: ${past.command}`), ...describeRoom(past.game, { brief: true })]);
};

const restart: Handler = (talk) => {
  talk.remember({ game: newGame(talk.game.dungeon, talk.game.seed), mentioned: NOTHING_MENTIONED });
  talk.print(describeOpening(talk.game));
};

const toggleDice: Handler = (talk, action) => {
  const wish = wordsAt(action).toLowerCase();
  const showDice = wish === 'on' || (wish !== 'off' && !talk.session.showDice);
  talk.remember({ showDice });
  talk.print(say('aside', `The dice are now ${showDice ? 'shown' : 'hidden'}.`));
};

function help(): Paragraph[] {
  const rows = VERBS.flatMap((verb) =>
    verb.help ? say('table', verb.help[0].padEnd(24), capitalize(verb.help[1])) : [],
  );
  return [
    ...rows,
    say(
      'aside',
      'A puzzle may call for another verb, such as search, push, pull, turn on, wave or buy. Try what seems natural.',
    ),
    say(
      'aside',
      'Name several things with "and", "all" or "all but". Put several commands on a line with "then" or a full stop.',
    ),
  ];
}

/** The verbs that change nothing in the world. */
export const META_HANDLERS: Handlers = {
  look: telling((game) => describeRoom(game)),
  inventory: telling(describeInventory),
  exits: telling(describeExits),
  map: telling(describeMap),
  status: telling(describeStatus),
  'examine-self': telling(describeStatus),
  score: telling(describeScore),
  undo,
  brief: setting(true),
  verbose: setting(false),
  dice: toggleDice,
  save: requesting('save'),
  load: requesting('load'),
  transcript: requesting('transcript'),
  restart,
  help: telling(help),
  quit: requesting('quit'),
};
