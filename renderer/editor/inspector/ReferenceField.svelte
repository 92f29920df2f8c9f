<!-- @component A labelled field that names one entry, with a button that goes to it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { tableOf, type Dungeon, type ItemKind, type Section } from '../../../engine/dungeon/model';
  import { nameOf } from '../../../engine/dungeon/names';
  import type { Editor } from '../editor.svelte';
  import { ofEntry } from '../selection';
  import Picker from './Picker.svelte';

  interface Props {
    editor: Editor;
    section: Section;
    label: string;
    value: string | undefined;
    placeholder?: string;
    kind?: ItemKind;
    set: (dungeon: Dungeon, id: string | undefined) => Dungeon;
  }
  const { set, placeholder = 'None', ...shared }: Props = $props();
  const { editor, section, label, value } = $derived(shared);
</script>

<div class="field">
  <span>{label}</span>
  <div class="row">
    <Picker {...shared} {placeholder} apply={set} clear={(dungeon) => set(dungeon, undefined)} />
    {#if value !== undefined && tableOf(editor.dungeon, section).has(value)}
      {const tip = $derived(`Go to ${nameOf(editor.dungeon, section, value)}`)}
      <button class="quiet" title={tip} aria-label={tip} onclick={() => editor.show(ofEntry(section, value))}>
        <ArrowRight />
      </button>
    {/if}
  </div>
</div>
