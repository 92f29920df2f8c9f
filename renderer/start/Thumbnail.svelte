<!-- @component A small picture of a dungeon's largest level, with no names and no secret exits. -->
<script lang="ts">
  import type { Dungeon } from '../../engine/dungeon/model';
  import { Atlas } from '../../engine/map/atlas';
  import type { Palette } from '../../engine/map/palette';
  import { withoutSecrets } from '../../engine/map/subset';
  import { beginPaint, fitted } from '../map/camera';
  import { paintOverview } from '../map/overview';

  const { dungeon, palette }: { dungeon: Dungeon; palette: Palette } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    const atlas = new Atlas(withoutSecrets(dungeon));
    const [level] = atlas.levels.sort((a, b) => atlas.indexOf(b).spots.size - atlas.indexOf(a).spots.size);
    const { bounds } = atlas.indexOf(level);
    const camera = bounds && fitted({ centre: [0, 0], zoom: 1, size: [300, 150] }, bounds, 18);
    if (camera) paintOverview(beginPaint(canvas, camera), atlas, level, bounds, palette, Math.min(camera.zoom, 0.4));
  }
</script>

<canvas aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    width: 100%;
    height: 9.375rem;
    background: var(--page);
    object-fit: contain;
  }
</style>
