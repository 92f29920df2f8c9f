<!-- @component What can be dragged on the map besides rooms: a room's compass handles, and the end of the selected exit. -->
<script lang="ts">
  import { portOf, portPoint } from '../../../engine/map/ports';
  import { toScreen } from '../../map/camera';
  import type { Editor } from '../editor.svelte';
  import { HANDLE_GAP, type Gestures } from './gestures.svelte';
  import { selectedLine } from './hit';

  const { editor, gestures }: { editor: Editor; gestures: Gestures } = $props();
  const camera = $derived(editor.viewport.camera);
  const wire = $derived(gestures.wire);
  const spot = $derived(
    editor.preview || editor.naming || camera.zoom < 0.35
      ? undefined
      : editor.atlas.indexOf(editor.viewport.level).spots.get((wire ? wire.target : gestures.hovered) ?? ''),
  );
  const exit = $derived(editor.selection.exit);
  /** The selected exit's line, from its own room outward. */
  const points = $derived.by(() => {
    const line = selectedLine(editor);
    return line && line.kind !== 'stairs' && (line.room === exit?.room ? line.points : line.points.toReversed());
  });
</script>

<svg aria-hidden="true">
  {#if wire}
    <path d="M{toScreen(camera, wire.from)}L{toScreen(camera, wire.to)}" />
  {/if}
  {#if spot}
    {#each gestures.freeWays(spot.id) as way (way)}
      {const [cx, cy] = $derived(toScreen(camera, portPoint(spot.at, portOf(way), HANDLE_GAP)))}
      <circle
        {cx}
        {cy}
        r="6"
        class={{ chosen: wire?.back === way }}
        role="presentation"
        data-handle={way}
        onpointerdown={(event) => gestures.pressHandle(event, spot.id, way)}
      >
        <title>Click to dig {way}, or drag to a room. Shift makes it one-way.</title>
      </circle>
    {/each}
  {/if}
  {#if points && exit && !wire}
    {const [cx, cy] = $derived(toScreen(camera, points[points.length - 1]))}
    <circle
      {cx}
      {cy}
      r="6"
      class="chosen"
      role="presentation"
      data-handle="end"
      onpointerdown={(event) => gestures.pressEnd(event, exit, points[0])}
    >
      <title>Drag to another room</title>
    </circle>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  path {
    stroke: var(--accent);
    stroke-dasharray: 6 4;
    stroke-width: 2;
  }
  circle {
    fill: var(--raised);
    stroke: var(--accent);
    stroke-width: 1.5;
    cursor: crosshair;
    pointer-events: auto;
  }
  circle:hover,
  .chosen {
    fill: var(--accent);
  }
</style>
