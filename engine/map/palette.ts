import colorNames from 'color-name';
import {
  ArrowDown,
  ArrowUp,
  DoorClosed,
  DoorOpen,
  EyeOff,
  Flag,
  Footprints,
  Gem,
  Lock,
  Puzzle,
  Shield,
  Skull,
  UserRound,
  type IconNode,
} from 'lucide';
import type { Dungeon } from '../dungeon/model';
import type { Icon, Mark, RoomDrawing } from './drawing';

/** The colours of a map, each as `#rrggbb`. */
export interface Palette {
  readonly paper: string;
  readonly room: string;
  readonly darkRoom: string;
  readonly ink: string;
  readonly darkInk: string;
  readonly line: string;
  readonly soft: string;
  readonly danger: string;
  readonly accent: string;
  /** How much of a region's colour a room takes. */
  readonly tint: number;
}

/** For the two themes, and for printing with little ink. */
export const PALETTES = {
  light: {
    paper: '#f6efdf',
    room: '#fffcf4',
    darkRoom: '#4a4238',
    ink: '#2b2218',
    darkInk: '#f8f1e2',
    line: '#5f513e',
    soft: '#66573f',
    danger: '#a22b22',
    accent: '#9a4a0b',
    tint: 0.27,
  },
  dark: {
    paper: '#191512',
    room: '#302921',
    darkRoom: '#0a0807',
    ink: '#f1e7d4',
    darkInk: '#cfc4b0',
    line: '#a39379',
    soft: '#c2b397',
    danger: '#f59488',
    accent: '#f0a441',
    tint: 0.3,
  },
  ink: {
    paper: '#ffffff',
    room: '#ffffff',
    darkRoom: '#e4e4e4',
    ink: '#000000',
    darkInk: '#000000',
    line: '#000000',
    soft: '#333333',
    danger: '#000000',
    accent: '#000000',
    tint: 0,
  },
} as const satisfies Record<string, Palette>;
/** The name of one of {@link PALETTES}. */
export type PaletteName = keyof typeof PALETTES;

/** Colours for regions that name none, and for new ones. */
export const REGION_COLORS = ['#5b7fa6', '#6f9a5b', '#c0873c', '#9a6bb0', '#b85c5c', '#4f9d96', '#a89a3f', '#c06f9a'];

function channels(color: string): number[] {
  if (!color.startsWith('#')) return colorNames[color.toLowerCase() as keyof typeof colorNames];
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((start) => parseInt(digits.slice(start, start + 2), 16));
}

/** `base` with a share of `other`, as `#rrggbb`. Takes any colour that a file may hold. */
export function mix(base: string, other: string, share: number): string {
  const mixed = channels(other).map((channel, index) => channel * share + channels(base)[index] * (1 - share));
  return `#${mixed.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Each region's colour as `#rrggbb`. */
export function regionColors({ regions }: Dungeon): Map<string, string> {
  return new Map(
    regions
      .rows()
      .map(([id, { color }], index) => [
        id,
        color ? mix(color, color, 1) : REGION_COLORS[index % REGION_COLORS.length],
      ]),
  );
}

const roomColorCache = new WeakMap<Palette, Map<string, { fill: string; border: string }>>();

/** The colours of a room's box. */
export function roomColors(
  palette: Palette,
  { color, dark }: Pick<RoomDrawing, 'color' | 'dark'>,
): { fill: string; border: string } {
  const cache = roomColorCache.get(palette) ?? new Map<string, { fill: string; border: string }>();
  const key = `${color}${dark}`;
  let colors = cache.get(key);
  if (!colors) {
    const base = dark ? palette.darkRoom : palette.room;
    const fill = mix(base, color ?? base, dark ? palette.tint / 2 : palette.tint);
    colors = { fill, border: mix(palette.line, color ?? palette.line, palette.tint ? 0.6 : 0.85) };
    roomColorCache.set(palette, cache.set(key, colors));
  }
  return colors;
}

/** The colour of a mark. `inDark` is for those written inside a dark room. */
export function markColor(palette: Palette, mark: Mark, inDark = false): string {
  const meaning = 'icon' in mark ? mark.icon : mark.role;
  if (inDark && !('icon' in mark && mark.badge))
    return meaning === 'monster' && palette.tint ? PALETTES.dark.danger : palette.darkInk;
  if (meaning === 'monster' || meaning === 'guard') return palette.danger;
  if (meaning === 'start' || meaning === 'goal' || meaning === 'locked') return palette.accent;
  return meaning === 'name' ? palette.ink : palette.soft;
}

const ICONS: Record<Icon, IconNode> = {
  start: Footprints,
  goal: Flag,
  monster: Skull,
  person: UserRound,
  item: Gem,
  open: DoorOpen,
  closed: DoorClosed,
  locked: Lock,
  guard: Shield,
  secret: EyeOff,
  condition: Puzzle,
  up: ArrowUp,
  down: ArrowDown,
};

/** An icon as an SVG group, 24 units square, that takes its stroke colour from its parent. */
export function iconMarkup(icon: Icon): string {
  const shapes = ICONS[icon].map(([tag, attributes]) => {
    const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
    return `<${tag}${pairs.join('')}/>`;
  });
  return `<g fill="none" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">${shapes.join('')}</g>`;
}
