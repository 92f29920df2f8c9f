<!-- @component An entry's id. Changing it changes every mention of it. -->
<script lang="ts">
  import { renameId } from '../../../engine/dungeon/edits/entries';
  import type { Section } from '../../../engine/dungeon/model';
  import { fold } from '../../../engine/dungeon/names';
  import EntryField from '../../ui/EntryField.svelte';
  import type { Editor } from '../editor.svelte';
  import { ofEntry } from '../selection';

  const { editor, section, id }: { editor: Editor; section: Section; id: string } = $props();
</script>

<EntryField
  label="Id"
  value={id}
  onchange={(typed) =>
    editor.edit((dungeon) => renameId(dungeon, section, id, typed), { select: ofEntry(section, fold(typed)) })}
/>
