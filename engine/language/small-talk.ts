/** Verbs that other games have taught people to try, each with why it is not needed here. They take no turn. */
const ANSWERS: [verbs: string, answer: string][] = [
  [
    'talk|ask|tell|say|speak|shout|greet|hello|answer',
    'Nobody answers. Talk gets you nowhere here, but examining things may.',
  ],
  ['give|show|offer|throw', 'Nobody will take it. You can drop it, if you want to be rid of it.'],
  [
    'push|pull|move|turn|press|knock|ring|touch|rub|break|cut|dig|burn|kick',
    'Nothing comes of it. Doors open as you walk through them, and lights shine by being carried.',
  ],
  ['listen|smell|sniff|taste', 'You notice nothing more than you had already.'],
  ['remove|take off|unwield|unequip', 'Gear stays in use until you drop it or pick up something better.'],
  ['sit|stand|lie|jump|swim|sing|dance|pray|hide|wave', 'You do, and feel much the same.'],
  ['xyzzy|plugh', 'You feel that you have come to the wrong cave.'],
  ['about|info|credits', 'Type "help" for the commands, and "status" for your goal.'],
];

const PATTERNS = ANSWERS.map(([verbs, answer]) => [new RegExp(`^(?:\\S+, *)?(?:${verbs})\\b`, 'i'), answer] as const);

/** The answer to a command that means something to a player and nothing to the game, if it is one. */
export function answerSmallTalk(command: string): string | undefined {
  return PATTERNS.find(([pattern]) => pattern.test(command))?.[1];
}
