<!-- @component The form for one exit: its ways, where it leads, and what stands in it. -->
<script lang="ts">
  import { BEARINGS, DIRECTIONS, isDirection, typedWay, wayName } from '../../../engine/dungeon/directions';
  import { deleteExit, findWayBack, reaimExit, setDoor, updateExit, type ExitRef } from '../../../engine/edits/exits';
  import type { Exit } from '../../../engine/dungeon/model';
  import { nameOf } from '../../../engine/dungeon/names';
  import CheckField from '../../ui/CheckField.svelte';
  import type { Command } from '../../ui/command';
  import EntryField from '../../ui/EntryField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Editor } from '../editor.svelte';
  import { NOTHING, ofRooms } from '../selection';
  import FormHead from './FormHead.svelte';
  import InText from './InText.svelte';
  import ReferenceField from './ReferenceField.svelte';

  const {
    editor,
    commands,
    ref,
    exit,
  }: { editor: Editor; commands: Record<string, Command>; ref: ExitRef; exit: Exit } = $props();
  const back = $derived(findWayBack(editor.dungeon, ref));
  const isLast = (way: string): boolean => exit.ways.length === 1 && exit.ways[0] === way;

  function setWays(ways: readonly string[]): void {
    editor.edit((dungeon) => updateExit(dungeon, ref, { ways: [...new Set(ways)] }), {
      select: { ...NOTHING, exit: { room: ref.room, way: ways[0] } },
    });
  }

  function setNames(typed: string): void {
    setWays([...exit.ways.filter(isDirection), ...typed.split(',').flatMap((name) => typedWay(name) ?? [])]);
  }
</script>

<FormHead {editor} title={back ? 'Passage' : 'Exit'} />
<p>
  From <button class="link" onclick={() => editor.show(ofRooms([ref.room]))}>
    {nameOf(editor.dungeon, 'rooms', ref.room)}
  </button>
</p>
<div class="field" role="group" aria-label="Directions">
  <span>Directions</span>
  <div class="ways">
    {#each DIRECTIONS as way (way)}
      {const isOn = $derived(exit.ways.includes(way))}
      <button
        class="quiet"
        aria-label={way}
        title={isLast(way) ? 'Add another before taking this one away' : way}
        aria-pressed={isOn}
        onclick={() => setWays(isOn ? exit.ways.filter((other) => other !== way) : [...exit.ways, way])}
      >
        {BEARINGS[way].step ? BEARINGS[way].short.toUpperCase() : way}
      </button>
    {/each}
  </div>
</div>
<EntryField
  label="Name"
  value={exit.ways
    .filter((way) => !isDirection(way))
    .map(wayName)
    .join(', ')}
  placeholder="Such as ladder, for “go ladder”"
  onchange={setNames}
/>
<ReferenceField
  {editor}
  section="rooms"
  label="Leads to"
  placeholder="Nowhere yet"
  value={exit.to}
  set={(dungeon, to) => reaimExit(dungeon, ref, to)}
/>
<ReferenceField
  {editor}
  section="doors"
  label="Door"
  placeholder="None, or type a new one"
  value={exit.door}
  set={(dungeon, door) => setDoor(dungeon, ref, door)}
/>
<CheckField
  label="Guarded by the room’s monsters"
  value={exit.guarded}
  onchange={(guarded) => editor.edit((dungeon) => updateExit(dungeon, ref, { guarded }))}
/>
{#if exit.if || exit.else !== undefined}
  <InText
    {editor}
    label="Condition"
    summary={exit.else === undefined ? 'Secret until a condition holds' : `Until it holds: “${exit.else}”`}
    path={['rooms', ref.room, 'exits', ref.way, exit.if ? 'if' : 'else']}
  />
{/if}
<TextField
  label="Label"
  value={exit.label}
  placeholder="Such as a low arch"
  onchange={(label) =>
    editor.edit((dungeon) => updateExit(dungeon, ref, { label }), { gesture: `label ${ref.room} ${ref.way}` })}
/>

<h2 class="caption">Way back</h2>
<div class="row wrap" data-once>
  {#if back}
    <button onclick={() => editor.document.select({ ...NOTHING, exit: back })}>Edit it ({wayName(back.way)})</button>
    <button onclick={() => editor.edit((dungeon) => deleteExit(dungeon, back))}>Make one-way</button>
  {:else}
    <button onclick={commands['two-way'].run}>Add the way back</button>
  {/if}
  <button onclick={commands.reverse.run}>Reverse</button>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
