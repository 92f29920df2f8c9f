<!-- @component The form for the selected rooms. With several, a change applies to each of them. -->
<script lang="ts">
  import { RANGES } from '../../../engine/combat/rules';
  import { exitBy } from '../../../engine/dungeon/directions';
  import { updateEntries } from '../../../engine/edits/entries';
  import { addExit } from '../../../engine/edits/exits';
  import type { Dungeon, Room } from '../../../engine/dungeon/model';
  import { capitalize, counted, nameFromId } from '../../../engine/dungeon/names';
  import { add } from '../../../engine/map/metrics';
  import CheckField from '../../ui/CheckField.svelte';
  import Combobox, { type Choice } from '../../ui/Combobox.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { Group } from '../arranging';
  import { describeExit } from '../describe';
  import type { Editor } from '../editor.svelte';
  import { NOTHING } from '../selection';
  import { followName } from './automatic-ids';
  import Chances from './Chances.svelte';
  import { focusForm } from './focus';
  import FormHead from './FormHead.svelte';
  import IdField from './IdField.svelte';
  import InText from './InText.svelte';
  import ListField from './ListField.svelte';
  import ReferenceField from './ReferenceField.svelte';
  import { waysFor } from './way-choices';

  type MayDepend = 'description' | 'dark';

  const { editor }: { editor: Editor } = $props();
  const ids = $derived([...editor.selection.rooms]);
  const rooms = $derived(ids.map((id) => editor.dungeon.rooms.need(id)));
  const only = $derived(ids.length === 1 ? ids[0] : undefined);

  /** The value that all the rooms have, if they agree. */
  function shared<Key extends keyof Room>(key: Key, among = rooms): Room[Key] | undefined {
    return among.every((room) => room[key] === among[0][key]) ? among[0]?.[key] : undefined;
  }

  const isConditional = (value: Room[MayDepend]): boolean => typeof value === 'object';

  /** The rooms in which a field depends on a condition. The form leaves it alone in those. */
  const conditional = (key: MayDepend): string[] => ids.filter((_, index) => isConditional(rooms[index][key]));

  function sharedPlain<Key extends MayDepend>(key: Key): Exclude<Room[Key], object> | undefined {
    const plain = rooms.filter((room) => !isConditional(room[key]));
    return shared(key, plain) as Exclude<Room[Key], object> | undefined;
  }

  const updated = (dungeon: Dungeon, change: (room: Room) => Partial<Room>): Dungeon =>
    updateEntries(dungeon, 'rooms', ids, change);

  const gestureOf = (field: string): string => `${ids[0]} ${field}`;

  function type(changes: Partial<Room>): void {
    editor.edit((dungeon) => updated(dungeon, () => changes), { gesture: gestureOf(Object.keys(changes).join()) });
  }

  function writeDescription(description: string | undefined): void {
    const change = (room: Room): Partial<Room> => (isConditional(room.description) ? {} : { description });
    editor.edit((dungeon) => updated(dungeon, change), { gesture: gestureOf('description') });
  }

  function moveTo(axis: 0 | 1 | 'level', value: number): void {
    const cell = editor.atlas.cellOf(ids[0]) ?? [0, 0];
    const by = axis === 'level' ? ([0, 0] as const) : add(axis === 0 ? [value, cell[1]] : [cell[0], value], cell, -1);
    new Group(editor).drop(by, axis === 'level' ? value - rooms[0].level : 0);
    editor.show();
  }

  function newExits(typed: string): Choice[] {
    const [room] = ids;
    return waysFor(rooms[0], typed).map((way) => {
      const select = { ...NOTHING, exit: { room, way } };
      const isThere = exitBy(rooms[0], way) !== undefined;
      const pick = (): void => {
        if (editor.edit((dungeon) => (isThere ? dungeon : addExit(dungeon, { room, way }, undefined)), { select }))
          void focusForm('Leads to');
      };
      return { text: way, detail: isThere ? 'already there' : undefined, pick };
    });
  }
</script>

{#snippet inText(key: MayDepend, label: string)}
  {const those = $derived(conditional(key))}
  {#if those.length > 0}
    <InText
      {editor}
      label={those.length < ids.length ? `${label} in ${those.length} of these rooms` : label}
      path={['rooms', those[0], key]}
    />
  {/if}
{/snippet}

<FormHead {editor} title={only === undefined ? counted(ids.length, 'room') : 'Room'} />
<TextField
  label="Name"
  value={shared('name')}
  placeholder={only === undefined ? 'Various' : nameFromId('rooms', only)}
  onchange={(name) => type({ name })}
  onfinish={() => only !== undefined && followName(editor, 'rooms', only, gestureOf('name'))}
/>
{#if conditional('description').length < ids.length}
  <TextField
    label="Description"
    rows={5}
    value={sharedPlain('description')}
    placeholder={only === undefined ? 'Various' : 'What the player sees on entering'}
    onchange={writeDescription}
  />
{/if}
{@render inText('description', 'Description')}
{#if conditional('dark').length < ids.length}
  <CheckField
    label="Dark: needs a light"
    value={sharedPlain('dark')}
    onchange={(dark) =>
      editor.edit((dungeon) => updated(dungeon, (room) => (isConditional(room.dark) ? {} : { dark })))}
  />
{/if}
{@render inText('dark', 'Dark')}
{#each ['items', 'monsters'] as const as section (section)}
  <ListField
    {editor}
    {section}
    label={capitalize(section)}
    ids={rooms.flatMap((room) => room[section])}
    change={(dungeon, how) => updated(dungeon, (room) => ({ [section]: how(room[section]) }))}
  />
{/each}
{#if only !== undefined}
  <Chances {editor} room={only} />
  <div class="field" role="group" aria-label="Exits">
    <span>Exits</span>
    {#each rooms[0].exits as exit (exit.ways[0])}
      <button
        class="link"
        onclick={() => editor.document.select({ ...NOTHING, exit: { room: only, way: exit.ways[0] } })}
      >
        {describeExit(editor.dungeon, exit)}
      </button>
    {/each}
    <Combobox label="Add an exit" placeholder="Add by direction or name" search={newExits} />
  </div>
{/if}
<ReferenceField
  {editor}
  section="regions"
  label="Region"
  value={shared('region')}
  placeholder={rooms.some(({ region }) => region) ? 'Various' : 'None, or type a new one'}
  set={(dungeon, region) => updated(dungeon, () => ({ region }))}
/>
<div class="columns">
  <NumberField
    label="Level"
    value={shared('level')}
    range={RANGES.level}
    onchange={(level) => moveTo('level', level)}
  />
  {#if only !== undefined}
    {#each [0, 1] as const as axis (axis)}
      <NumberField
        label={axis === 0 ? 'East' : 'South'}
        value={editor.atlas.cellOf(only)?.[axis]}
        range={RANGES.cell}
        fractions
        onchange={(value) => moveTo(axis, value)}
      />
    {/each}
  {/if}
</div>
{#if only !== undefined}<IdField {editor} section="rooms" id={only} />{/if}
