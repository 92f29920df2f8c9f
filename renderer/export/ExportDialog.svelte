<!-- @component Chooses what to export and how, beside a live preview. -->
<script lang="ts" module>
  import type { Paging } from '../../engine/formats/print-pages';
  import type { PaletteName } from '../../engine/map/palette';
  import type { Format, Order, Preview } from './rendering';

  /** Kept from one export to the next. */
  const choices = $state({
    format: 'svg' as Format,
    palette: 'light' as PaletteName,
    paging: 'levels' as Paging,
    scale: 2,
    items: true,
    monsters: true,
    title: true,
    legend: true,
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { findUnfinished } from '../../engine/check/unfinished';
  import { capitalize, counted, nameOf } from '../../engine/dungeon/names';
  import { areVersions } from '../../engine/dungeon/versions';
  import type { Source } from '../../engine/file/read';
  import { writeDungeon } from '../../engine/file/write';
  import { seenBy } from '../../engine/map/seen';
  import { levelName } from '../../engine/map/svg';
  import type { Editor } from '../editor/editor.svelte';
  import { fileNameOf } from '../host/file-names';
  import { host } from '../host/host';
  import type { Play } from '../play/play.svelte';
  import CheckField from '../ui/CheckField.svelte';
  import Modal from '../ui/Modal.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Cancelled, type Shell } from '../ui/shell.svelte';
  import type { WorkerClient } from '../work/worker-client';
  import { pathsOf, type Origin } from '../workspace/origin';
  import { FORMATS, addressOf, finish } from './exporting';

  interface Props {
    shell: Shell;
    worker: WorkerClient;
    /** Gives the dungeon that the header names. */
    subject: () => { source: Source; origin: Origin };
    /** Given when it is the editor that shows that dungeon. */
    editor: Editor | undefined;
    /** The latest game, which may be of another dungeon. */
    play: Play | undefined;
    ontidy: () => void;
    onclose: () => void;
  }
  const props: Props = $props();
  // Nothing can be edited or played while the dialog is open, so its subject is taken once.
  const { shell, worker, subject, editor, play, ontidy, onclose } = untrack(() => ({ ...props }));
  const { source, origin } = subject();
  const { dungeon } = source;
  const places = editor?.atlas.found ?? play?.places ?? new Map();
  const session = play?.places && (!editor || areVersions(play.source.dungeon, dungeon)) ? play.session : undefined;
  const selected = editor?.selection.rooms ?? new Set<string>();
  const levels = [...new Set(dungeon.rooms.rows().map(([, { level }]) => level))].sort((a, b) => b - a);
  const scopes: { label: string; scope: Order['scope']; isSeen?: boolean }[] = [
    { label: 'The whole map', scope: {} },
    ...(session ? [{ label: 'Only what the player has seen', scope: {}, isSeen: true }] : []),
    ...(selected.size > 0
      ? [{ label: `The selection (${counted(selected.size, 'room')})`, scope: { rooms: selected } }]
      : []),
    ...(levels.length > 1 ? levels.map((level) => ({ label: levelName(level), scope: { level } })) : []),
    ...dungeon.regions
      .ids()
      .map((region) => ({ label: `Region: ${nameOf(dungeon, 'regions', region)}`, scope: { region } })),
  ];
  // From the play view, the first thing shown must not be a spoiler.
  let chosen = $state(!editor && !play?.isTest && scopes[1]?.isSeen ? 1 : 0);
  let preview = $state.raw<Preview & { address: string }>();
  let isDrawing = $state(false);
  let isExporting = $state(false);
  let isEnlarged = $state(false);

  const isWhole = $derived(choices.format === 'html' || choices.format === 'dungeon');
  const isPicture = $derived(['svg', 'png', 'pdf'].includes(choices.format));
  const obstacle = $derived(
    choices.format === 'html' ? findUnfinished({ ...dungeon, game: undefined }).at(0)?.message : preview?.obstacle,
  );
  const order = $derived.by((): Order => {
    const { palette, title, legend, ...rest } = choices;
    const { scope, isSeen } = scopes[isWhole ? 0 : chosen];
    const seen = isSeen && session && play?.places && seenBy(session, play.places).dungeon;
    return {
      ...rest,
      scope,
      style: { palette, title, legend },
      text: seen ? writeDungeon(seen) : source.text,
      places,
    };
  });
  const summary = $derived.by(() => {
    if (!preview || !isPicture) return '';
    const { width, height, pieces } = preview;
    if (choices.format === 'pdf') return `${counted(pieces, 'page')}.`;
    const size = [width, height]
      .map((side) => (side * (choices.format === 'png' ? choices.scale : 1)).toLocaleString('en'))
      .join(' × ');
    return choices.format === 'png' && pieces > 1
      ? `${size} pixels is too large for one image, so it is cut into ${pieces} tiles.`
      : `${size} pixels.`;
  });

  $effect(() => {
    const wanted = order;
    isDrawing = true;
    shell.attempt(async () => {
      const drawn = isWhole ? undefined : await worker.run((jobs) => jobs.preview(wanted));
      [preview, isDrawing] = [drawn && { ...drawn, address: addressOf(drawn.svg) }, false];
    });
  });

  $effect(() => {
    const address = preview?.address;
    return () => address && URL.revokeObjectURL(address);
  });

  function tidy(): void {
    onclose();
    ontidy();
  }

  async function save(): Promise<void> {
    const { format } = order;
    isExporting = true;
    try {
      const pieces = await finish(format, await worker.run((jobs) => jobs.render(order)));
      const request = {
        title: 'Export',
        label: FORMATS[format].label,
        extensions: [format],
        name: fileNameOf(dungeon),
        pieces,
        spare: pathsOf(origin),
      };
      const file = pieces.length > 0 ? await host.saveAs(request) : undefined;
      if (!file) throw new Cancelled();
      shell.say(
        pieces.length > 1 ? `Exported ${pieces.length} tiles, starting with ${file.name}.` : `Exported ${file.name}.`,
      );
      onclose();
    } finally {
      isExporting = false;
    }
  }
</script>

<Modal title="Export" size="full" {onclose}>
  <div class="export">
    <fieldset class="stack" disabled={isExporting}>
      <SelectField
        label="Format"
        value={choices.format}
        options={Object.entries(FORMATS).map(([format, { label }]) => [format as Format, label])}
        onchange={(format) => (choices.format = format)}
      />
      <p class="soft">{FORMATS[choices.format].about}</p>
      {#if !isWhole}
        <SelectField
          label="What"
          value={chosen}
          options={scopes.map(({ label }, index) => [index, label])}
          onchange={(index) => (chosen = index)}
        />
        {#if choices.format !== 'trizbort'}
          <SelectField
            label="Colours"
            value={choices.palette}
            options={[
              ['light', 'Light'],
              ['dark', 'Dark'],
              ['ink', 'Ink-saving'],
            ]}
            onchange={(palette) => (choices.palette = palette)}
          />
        {/if}
        {#if choices.format === 'png'}
          <SelectField
            label="Scale"
            value={choices.scale}
            options={[0.5, 1, 2, 3, 4].map((scale) => [scale, `${scale}×`])}
            onchange={(scale) => (choices.scale = scale)}
          />
        {:else if choices.format === 'pdf'}
          <SelectField
            label="Pages"
            value={choices.paging}
            options={[
              ['levels', 'One for each level'],
              ['a4', 'Tiled across A4'],
              ['letter', 'Tiled across Letter'],
            ]}
            onchange={(paging) => (choices.paging = paging)}
          />
        {/if}
        {#each (['items', 'monsters', 'title', 'legend'] as const).slice(0, isPicture ? 4 : choices.format === 'trizbort' ? 2 : 3) as option (option)}
          <CheckField
            label={capitalize(option)}
            value={choices[option]}
            onchange={(isOn) => (choices[option] = isOn)}
          />
        {/each}
      {/if}
    </fieldset>
    <div class={['preview', { isEnlarged }]} aria-busy={isDrawing}>
      {#if preview}
        <button
          class="quiet"
          title={isEnlarged ? 'Show it all' : 'Look closer'}
          onclick={() => (isEnlarged = !isEnlarged)}
        >
          <img src={preview.address} alt="Preview of the map" />
        </button>
      {:else if isWhole}
        <p class="soft">The whole dungeon goes into the file, with every room and secret.</p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    <p class={['fill', obstacle ? 'bad' : 'soft']} role="status">
      {obstacle ?? summary}
      {preview?.isPartial ? 'The preview shows only a part.' : ''}
    </p>
    {#if preview?.obstacle && editor}<button onclick={tidy}>Tidy the map</button>{/if}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={isExporting || obstacle !== undefined} onclick={() => shell.attempt(save)}>
      {isExporting ? 'Exporting…' : 'Export…'}
    </button>
  {/snippet}
</Modal>

<style>
  .export {
    display: grid;
    grid-template: 100% / 14.375rem 1fr;
    gap: 1.125rem;
    height: 100%;
  }
  fieldset {
    overflow-y: auto;
  }
  .preview {
    display: flex;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--field);
  }
  .preview > * {
    margin: auto;
  }
  .preview button.quiet {
    padding: 0;
    cursor: zoom-out;
  }
  .preview:not(.isEnlarged) button {
    width: 100%;
    height: 100%;
    cursor: zoom-in;
  }
  .preview:not(.isEnlarged) img {
    max-width: 100%;
    max-height: 100%;
  }
</style>
