import { SAMPLES } from './driver';

export const puzzleFile = (name) => `${SAMPLES}/puzzles/${name}.dungeon`;

const play = (name, status, score, script) => ({ name, status, score, lines: script.split('. ') });

/** Whole games of the sample puzzles, with how each ends. */
export const PLAYS = [
  play('opera-house', 'won', 2, 'w. hang cloak on hook. e. s. read message'),
  play('opera-house', 'lost', 1, 's. wait. wait. n. w. hang cloak on hook. e. s. read message'),
  play(
    'bird-and-rod',
    'won',
    20,
    'get lamp. turn on lamp. zorrim. get cage. w. get bird. n. free bird. n. get silver. s. s. e. get rod. w. w. wave rod. ' +
      'w. get diamonds. e. e. e. up. put silver on shelf. put diamonds on shelf',
  ),
  play('riddle-tomb', 'won', 50, 'get coin. say echo. n. buy key. search. e. open chest. get crown. w. s. s'),
  play(
    'riddle-tomb',
    'lost',
    50,
    'get coin. echo. n. ask pedlar for key. search. e. open chest. get crown. z. z. z. z. z. z',
  ),
];

/** What checking must find in each sample. A trap is known by the events that have fired once it is sprung. */
export const VERDICTS = [
  { name: 'opera-house', words: 'Can be won', deadlines: [], traps: [{ done: { fumble: 2 } }] },
  { name: 'bird-and-rod', words: 'Can be won', deadlines: [], traps: [] },
  {
    name: 'riddle-tomb',
    words: 'Can be won, with 2 turns to spare',
    deadlines: [{ event: 'rumble', spare: 2 }],
    traps: [{ done: { 'buy-ale': 1 } }],
  },
];
