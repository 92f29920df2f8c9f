import tutorial from '../../dungeons/the-lamplighters-cellar.dungeon?raw';
import classic from '../../dungeons/the-drowned-bell.dungeon?raw';
import skirmish from '../../dungeons/wolfsgate.dungeon?raw';

/** The dungeons that come with the app, each with a line for its card. */
export const SHIPPED: readonly { text: string; kind: string; blurb: string }[] = [
  {
    text: tutorial,
    kind: 'Start here · ten minutes',
    blurb: 'The street lamps are out and your master has a cold. Learn the trade by fetching what he lost.',
  },
  {
    text: classic,
    kind: 'Classic rules · an evening',
    blurb:
      'An abbey the sea took has begun to ring at night. Go down at low tide and find out who is pulling the rope.',
  },
  {
    text: skirmish,
    kind: 'Skirmish rules · half an hour',
    blurb: 'A company that will not believe the war is over holds the pass, and they do not fight one at a time.',
  },
];
