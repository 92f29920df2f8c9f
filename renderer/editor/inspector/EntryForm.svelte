<!-- @component The form for an item, a monster, a door or a region, with the places where it is used. -->
<script lang="ts">
  import { RANGES, RULES } from '../../../engine/combat/rules';
  import { setEntry, updateEntries, withKind } from '../../../engine/edits/entries';
  import {
    DOOR_STATES,
    ITEM_KINDS,
    ITEM_STAT,
    SINGULAR,
    initialState,
    tableOf,
    type Entities,
    type Item,
    type ItemKind,
  } from '../../../engine/dungeon/model';
  import { capitalize, nameFromId } from '../../../engine/dungeon/names';
  import { regionColors } from '../../../engine/map/palette';
  import EntryField from '../../ui/EntryField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import StatFields from '../../ui/StatFields.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Editor } from '../editor.svelte';
  import type { Catalogue } from '../selection';
  import { textOnlyFields } from '../text-only';
  import { followName } from './automatic-ids';
  import Chances from './Chances.svelte';
  import FormHead from './FormHead.svelte';
  import IdField from './IdField.svelte';
  import InText from './InText.svelte';
  import ListField from './ListField.svelte';
  import ReferenceField from './ReferenceField.svelte';
  import Uses from './Uses.svelte';

  type Named = Exclude<Catalogue, 'events'>;

  const { editor, section, id }: { editor: Editor; section: Named; id: string } = $props();
  const dungeon = $derived(editor.dungeon);
  const entry = $derived(tableOf(dungeon, section).need(id));

  const gestureOf = (field: string): string => `${section} ${id} ${field}`;

  /** Each item as it last was in each kind, so that passing through a kind in the list loses no number or condition. */
  const formerItems = new Map<string, Item>();

  function changeKind(item: Item, kind: ItemKind): void {
    const keyFor = (itemKind: ItemKind): string => `${dungeon.rules} ${itemKind} ${id}`;
    formerItems.set(keyFor(item.kind), item);
    const { attack, defense, heal, value, if: condition } = formerItems.get(keyFor(kind)) ?? item;
    const restored = { ...item, attack, defense, heal, value, if: condition };
    const isChanged = editor.edit((before) => setEntry(before, 'items', id, withKind(before, restored, kind)));
    if (isChanged && item.if && kind !== 'light')
      editor.remark('Only a light shines on a condition. Choose Light again, or undo, to have it back.');
  }

  function type(changes: Partial<Entities[Named]>): void {
    editor.edit((before) => updateEntries(before, section, [id], () => changes), {
      gesture: gestureOf(Object.keys(changes).join()),
    });
  }
</script>

<FormHead {editor} title={capitalize(SINGULAR[section])} />
<TextField
  label="Name"
  value={entry.name}
  placeholder={nameFromId(section, id)}
  onchange={(name) => type({ name })}
  onfinish={() => followName(editor, section, id, gestureOf('name'))}
/>

{#if 'kind' in entry}
  {const stat = $derived(ITEM_STAT[entry.kind])}
  <div class="columns">
    <SelectField
      label="Kind"
      value={entry.kind}
      options={ITEM_KINDS.map((kind) => [kind, capitalize(kind)])}
      onchange={(kind) => changeKind(entry, kind)}
    />
    {#if stat}
      <NumberField
        label={capitalize(stat)}
        value={entry[stat] ?? 0}
        range={{ ...RULES[dungeon.rules].ranges, ...RANGES }[stat]}
        onchange={(value) => type({ [stat]: value })}
      />
    {/if}
  </div>
{:else if 'health' in entry}
  <StatFields rules={dungeon.rules} stats={entry} onchange={(stat, value) => type({ [stat]: value })} />
  <Chances {editor} monster={id} />
  <ListField
    {editor}
    section="items"
    label="Drops"
    ids={entry.drops}
    change={(before, how) => updateEntries(before, 'monsters', [id], ({ drops }) => ({ drops: how(drops) }))}
  />
  <NumberField
    label="Score for destroying it"
    value={entry.value}
    placeholder="0"
    range={RANGES.value}
    onchange={(value) => type({ value })}
    onclear={() => type({ value: undefined })}
  />
{:else if section === 'doors'}
  {const door = $derived(dungeon.doors.need(id))}
  <ReferenceField
    {editor}
    section="items"
    kind="key"
    label="Key"
    placeholder="None, or type a new one"
    value={door.key}
    set={(before, key) => updateEntries(before, 'doors', [id], () => ({ key }))}
  />
  <SelectField
    label="At the start"
    value={initialState(door)}
    options={DOOR_STATES.map((state) => [state, capitalize(state)])}
    onchange={(state) => type({ state })}
  />
{:else}
  <label class="field">
    <span>Colour</span>
    <input
      type="color"
      value={regionColors(dungeon).get(id)}
      oninput={({ currentTarget }) => type({ color: currentTarget.value })}
    />
  </label>
{/if}

{#each textOnlyFields(dungeon, section, id) as { key, label, summary } (key)}
  <InText {editor} {label} {summary} path={[section, id, key]} />
{/each}

{#if 'aliases' in entry}
  {#if typeof entry.description === 'object'}
    <InText {editor} label="Description" path={[section, id, 'description']} />
  {:else}
    <TextField
      label="Description"
      rows={4}
      value={entry.description}
      placeholder="What examining it shows"
      onchange={(description) => type({ description })}
    />
  {/if}
  <EntryField
    label="Aliases"
    value={entry.aliases.join(', ')}
    placeholder="Other words for it, with commas"
    onchange={(typed) =>
      type({
        aliases: typed
          .split(',')
          .map((alias) => alias.trim())
          .filter(Boolean),
      })}
  />
{/if}
<IdField {editor} {section} {id} />
<Uses {editor} {section} {id} />

<style>
  input[type='color'] {
    height: 2.125rem;
  }
</style>
