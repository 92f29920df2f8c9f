<!-- @component The map of what the player has seen. It follows the player, and a click on a room walks there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOf } from '../../engine/dungeon/names';
  import type { Session } from '../../engine/language/conversation';
  import { Atlas } from '../../engine/map/atlas';
  import type { Places } from '../../engine/map/layout/layout';
  import type { Palette } from '../../engine/map/palette';
  import { seenBy, type Seen } from '../../engine/map/seen';
  import { levelName } from '../../engine/map/svg';
  import { halos } from '../map/decorations';
  import { follow, panning } from '../map/drag';
  import MapView from '../map/MapView.svelte';
  import { Viewport } from '../map/viewport.svelte';
  import SelectField from '../ui/SelectField.svelte';

  interface Props {
    session: Session;
    places: Places;
    palette: Palette;
    scale: number;
    walkTo: (room: string) => void;
  }
  const { session, places, palette, scale, walkTo }: Props = $props();
  const game = $derived(session.game);
  const past = $derived(session.past);
  const viewport = new Viewport();
  viewport.camera = { ...viewport.camera, zoom: 0.8 };
  let seen: Seen | undefined;
  const atlas = new Atlas(untrack(look));
  const dungeon = $derived.by(() => {
    atlas.update(look());
    return atlas.dungeon;
  });
  const here = $derived(game.room);
  const size = $derived(String(viewport.camera.size));
  const levels = $derived(dungeon && atlas.levels);
  let hovered = $state<string>();

  function look(): Seen['dungeon'] {
    seen = seenBy({ game, past }, places, seen);
    return seen.dungeon;
  }

  $effect.pre(() => {
    const [room] = [here, size];
    untrack(() => {
      const { box, at } = (dungeon && atlas.spotOf(room)) ?? {};
      const { level } = game.dungeon.rooms.need(room);
      const isNewLevel = level !== viewport.level || viewport.camera.size[0] === 0;
      if (at && isNewLevel) viewport.move((camera) => ({ ...camera, centre: at }));
      else if (box) viewport.keepInView(box);
      viewport.level = level;
    });
  });

  const roomAt = (event: MouseEvent): string | undefined =>
    atlas.indexOf(viewport.level).at(viewport.drawingPoint(event))?.id;

  function onpointerdown(press: PointerEvent): void {
    const room = roomAt(press);
    follow(press, { ...panning(viewport, press), click: () => room !== undefined && room !== here && walkTo(room) });
  }
</script>

<MapView
  {atlas}
  {dungeon}
  {viewport}
  {palette}
  {scale}
  decorations={[halos(atlas, viewport.level, new Set([here]), palette.accent)]}
  role="img"
  aria-label="Map of the rooms visited. The map command lists them."
  title={hovered === undefined || hovered === here ? undefined : `go to ${nameOf(dungeon, 'rooms', hovered)}`}
  data-cursor={hovered === undefined || hovered === here ? undefined : 'pointer'}
  onpointermove={(event) => (hovered = roomAt(event))}
  {onpointerdown}
>
  {#if levels.length > 1}
    <div class="levels" data-covers-map>
      <SelectField
        label="Level shown"
        value={viewport.level}
        options={levels.map((level) => [level, levelName(level)])}
        onchange={(level) => {
          viewport.level = level;
          viewport.fit(atlas.indexOf(level).bounds);
        }}
      />
    </div>
  {/if}
</MapView>

<style>
  .levels {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    font-size: 0.75rem;
  }
  .levels :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
