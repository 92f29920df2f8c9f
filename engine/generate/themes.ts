/** The words that give a generated dungeon its character. Lists of monsters and gear run from weakest to strongest. */
export interface Theme {
  readonly place: string;
  /** What the player has come for, and why. */
  readonly prize: string;
  readonly intro: string;
  readonly ending: string;
  readonly moods: readonly string[];
  /** Each sort of room, with a sentence that describes it. */
  readonly rooms: readonly (readonly [name: string, sentence: string])[];
  readonly details: readonly string[];
  readonly monsters: readonly (readonly [name: string, description: string])[];
  readonly weapons: readonly string[];
  readonly armor: readonly string[];
  readonly treasures: readonly string[];
  readonly potion: string;
  readonly light: string;
}

/** The first monster of each wanders, and the last holds the prize. */
export const THEMES: readonly Theme[] = [
  {
    place: 'Barrow',
    prize: 'antler crown',
    intro:
      'The king under the hill has started to send for his rents again. Go in, and take away the crown that makes him think he can.',
    ending:
      'The crown weighs no more than a hat. Behind you the hill settles, with the sigh of a man taking off his boots.',
    moods: [
      'Hollow',
      'Sunken',
      'Whispering',
      'Ashen',
      'Crooked',
      'Forgotten',
      'Cold',
      'Root-bound',
      'Painted',
      'Low',
      'Weeping',
      'Stolen',
    ],
    rooms: [
      ['Crypt', 'Stone shelves rise into the dark, each with its tenant.'],
      ['Passage', 'The slabs of the roof have sagged until you have to stoop.'],
      ['Chapel', 'Somebody has turned the idol to face the wall.'],
      ['Ossuary', 'The bones have been sorted by kind, and then by length.'],
      ['Gallery', 'A hunt runs along the wall in red ochre, and is losing.'],
      ['Feast Hall', 'The table is laid for thirty, with the knives on the wrong side.'],
      ['Well Room', 'A shaft in the floor breathes out, and after a while breathes in.'],
      ['Stable', 'Six horses were buried standing, and have kept their posture.'],
      ['Treasury', 'The chests are open, and hold mostly receipts.'],
      ['Landing', 'The floor is worn into a dish by feet that all went one way.'],
    ],
    details: [
      'White roots hang down and follow your warmth.',
      'The dust holds one line of bare footprints.',
      'A drip has been counting something for centuries.',
      'It smells of cold hearths.',
      'A row of clay lamps has been filled recently.',
      'Far off, someone drops a spoon.',
      'Your breath shows, and takes a long time to leave.',
      'A name has been chiselled off the lintel, twice.',
      'Beetles file past, carrying a button.',
      'The echo comes back slightly improved.',
      'There is frost on one wall only.',
    ],
    monsters: [
      ['grave beetle', 'It has never before met food that moved.'],
      ['barrow rat', 'Grey, bald and sure of its rights.'],
      ['restless thrall', 'Still waiting to be told that it can go.'],
      ['bone hound', 'It has been buried with, and as, its favourite thing.'],
      ['shield wight', 'The paint on its shield is fresher than the arm.'],
      ['royal champion', 'Undefeated, on a technicality.'],
      ['hill king', 'He has had a long time to think about what he is owed.'],
    ],
    weapons: ['flint knife', 'bronze axe', 'leaf-bladed spear', 'grave sword', 'star-iron blade'],
    armor: ['wool cloak', 'hide jerkin', 'bronze corslet', 'ring mail', 'boar-tusk armor'],
    treasures: ['amber bead', 'gold torc', 'jet brooch', 'drinking horn'],
    potion: 'jar of heather ale',
    light: 'rush lamp',
  },
  {
    place: 'Mine',
    prize: 'heart of the lode',
    intro:
      'The company dug until something dug back. The shareholders would like the stone that they were promised, and do not wish to hear how you get it.',
    ending:
      'The stone beats twice in your hands and is still. All through the workings, for the first time in years, the tapping stops.',
    moods: [
      'Flooded',
      'Abandoned',
      'Glittering',
      'Creaking',
      'Sooty',
      'Number Nine',
      'Lost',
      'Sour',
      'Narrow',
      'Deep',
      'Unlucky',
      'Warm',
    ],
    rooms: [
      ['Drift', 'Rails run ahead of you, polished by something other than wheels.'],
      ['Stope', 'The roof is held up by pit props and habit.'],
      ['Pump House', 'The great beam has stopped halfway through a nod.'],
      ['Crosscut', 'Two gangs met here, a yard out of line, and chalked up their opinions.'],
      ['Ore Pass', 'A chute comes through the ceiling and now and then clears its throat.'],
      ['Sump', 'Black water stands level with the planks.'],
      ['Cabin', 'Eleven tea cans hang on twelve nails.'],
      ['Magazine', 'The kegs are sweating, and you walk softly.'],
      ['Geode', 'The miners broke in on a room made of violet teeth.'],
      ['Siding', 'A line of tubs waits, each labelled for last Tuesday.'],
    ],
    details: [
      'Something taps three times, and waits.',
      'An empty birdcage swings a little.',
      'The air tastes of pennies.',
      'A boot has been neatly plastered into the wall.',
      'Pale fungus has taken the shape of a coat.',
      'A tally on the rock stops in the middle of a stroke.',
      'Grit trickles from above, and thinks better of it.',
      'A warm draught comes from a crack too thin for it.',
      'The pick marks here point outward.',
      'Somebody has left a candle stub and half a pasty.',
      'Fool’s gold winks at you like an old friend.',
    ],
    monsters: [
      ['blind cricket', 'It has found you by the noise that you make thinking.'],
      ['pit bat', 'An umbrella with a grievance.'],
      ['knocker', 'Knee-high, with a hammer and strong views on trespass.'],
      ['firedamp wisp', 'A bad smell that has developed ambitions.'],
      ['slag crawler', 'It cools a little whenever it stops, so it does not.'],
      ['night foreman', 'He has your name down for the next shift.'],
      ['lode worm', 'The whole seam was its back.'],
    ],
    weapons: ['pry bar', 'short pick', 'drill steel', 'sledge', 'diamond mattock'],
    armor: ['canvas smock', 'leather back-plate', 'rescue harness', 'boiler-plate vest', 'blasting armor'],
    treasures: ['silver nugget', 'rough garnet', 'wage packet', 'brass watch'],
    potion: 'can of strong tea',
    light: 'safety lamp',
  },
  {
    place: 'Library',
    prize: 'master catalogue',
    intro:
      'The college library has been closed for stocktaking since before you were born, and it is getting larger. Bring out the catalogue, so that it can be told where to stop.',
    ending:
      'You shut the catalogue on your thumb. Shelf after shelf, the building falls quiet, and this time it is the ordinary kind of quiet.',
    moods: [
      'Overdue',
      'Restricted',
      'Foxed',
      'Circular',
      'Silent',
      'Misfiled',
      'Lesser',
      'Gilded',
      'Damp',
      'Apocryphal',
      'Upper',
      'Unread',
    ],
    rooms: [
      ['Stacks', 'The shelves lean together overhead to compare notes.'],
      ['Reading Room', 'Every desk has a green shade and a dent the shape of a forehead.'],
      ['Bindery', 'A press has been screwed down hard on something that was not a book.'],
      ['Map Room', 'The largest map shows this room, with a small figure looking at a map.'],
      ['Archive', 'Bundles tied in pink tape have gone back to being trees.'],
      ['Carrel', 'There is just room for one person and one regret.'],
      ['Rotunda', 'Busts of the donors pretend not to have been talking.'],
      ['Index', 'Thousands of small drawers stand open by the width of a finger.'],
      ['Scriptorium', 'The pens are still wet, and all stopped on the same word.'],
      ['Annexe', 'It was meant to be temporary, and has a thousand-year-old oak floor.'],
    ],
    details: [
      'A page turns somewhere behind you.',
      'The ladder rolls a few feet, hopefully.',
      'It smells of glue and apples.',
      'A sign asks for silence, and has been corrected.',
      'Loose commas have drifted into the corners.',
      'One volume is chained to the wall, and is pulling.',
      'A bookmark lies on the floor, having lost its place.',
      'The clock shows five minutes to closing.',
      'Somebody has underlined the skirting board.',
      'Ink has come through the ceiling in the shape of Norway.',
      'A cup of cocoa has grown a second edition.',
    ],
    monsters: [
      ['silverfish', 'It has eaten a good deal of philosophy and taken none of it in.'],
      ['bookworm', 'As long as your arm, and halfway through the letter M.'],
      ['paper wasp', 'Folded from a solicitor’s letter.'],
      ['loose footnote', 'It refers you to itself, with teeth.'],
      ['eternal student', 'Nearly ready to start writing up.'],
      ['under-librarian', 'You feel the hush coming, like weather.'],
      ['keeper of books', 'In four hundred years she has not lent one.'],
    ],
    weapons: ['paper knife', 'steel ruler', 'window pole', 'binder’s hammer', 'censor’s shears'],
    armor: ['dust jacket', 'moth-eaten gown', 'buckram coat', 'vellum mail', 'clasped oak armor'],
    treasures: ['first edition', 'gold nib', 'signet seal', 'tin of fines'],
    potion: 'glass of college sherry',
    light: 'reading lamp',
  },
];

/** A door and its key share one of each, which makes enough pairs for the largest dungeon. */
export const LOCKS = {
  materials:
    'iron brass copper oak bone slate pewter horn lead glass tin bronze ebony ivory steel amber jade nickel yew flint'.split(
      ' ',
    ),
  emblems: ['', ...'moon sun owl fox wheel rose fish star hand bell crow oak-leaf eye wave'.split(' ')],
};
