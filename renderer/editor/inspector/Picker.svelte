<!-- @component Picks an entry of one table from those that fit what is typed, or makes one under a name that none has. -->
<script lang="ts">
  import { addEntry, updateEntries, withKind } from '../../../engine/edits/entries';
  import { ITEM_KINDS, SINGULAR, type Dungeon, type ItemKind, type Section } from '../../../engine/dungeon/model';
  import { fold, nameOf } from '../../../engine/dungeon/names';
  import Combobox, { type Choice } from '../../ui/Combobox.svelte';
  import type { Editor } from '../editor.svelte';
  import { search, type Hit } from '../search';
  import { markAutomatic } from './automatic-ids';

  interface Props {
    editor: Editor;
    section: Section;
    label: string;
    value?: string;
    placeholder?: string;
    /** The kind to offer first for a new item. */
    kind?: ItemKind;
    /** The edit that uses the pick. A new entry is in the dungeon already, so that both are one step. */
    apply: (dungeon: Dungeon, id: string) => Dungeon;
    /** The edit that clears the field, if it may be empty. */
    clear?: (dungeon: Dungeon) => Dungeon;
  }
  const { editor, section, label, value, placeholder, kind = 'thing', apply, clear }: Props = $props();
  const MOST = 40;

  function create(name: string, itemKind?: ItemKind): Choice {
    const change = (before: Dungeon): Dungeon => {
      const { dungeon, id } = addEntry(before, section, name);
      markAutomatic(editor, section, id);
      return apply(
        itemKind ? updateEntries(dungeon, 'items', [id], (item) => withKind(dungeon, item, itemKind)) : dungeon,
        id,
      );
    };
    return { text: `New ${itemKind ?? SINGULAR[section]}`, detail: name, pick: () => editor.edit(change) };
  }

  function existing({ id }: Hit): Choice {
    const { dungeon } = editor;
    const detail = section === 'items' ? dungeon.items.need(id).kind : section === 'rooms' ? id : undefined;
    return { text: nameOf(dungeon, section, id), detail, pick: () => editor.edit((before) => apply(before, id)) };
  }

  function choices(typed: string): Choice[] {
    const query = typed.trim();
    const found = search(editor.dungeon, query, section);
    const [exact, partial] = [found.exact, found.partial].map((hits) => hits.slice(0, MOST).map(existing));
    const isNew = query !== '' && section !== 'rooms' && !exact.some(({ text }) => fold(text) === fold(query));
    const kinds = section === 'items' ? [...new Set([kind, ...ITEM_KINDS])] : [undefined];
    const creations = isNew ? kinds.map((option) => create(query, option)) : [];
    const none =
      clear && value !== undefined && !query ? [{ text: 'None', pick: (): boolean => editor.edit(clear) }] : [];
    // One way to create comes before the partial matches, so that Enter never takes an entry that was not named.
    return [...none, ...exact, ...creations.slice(0, 1), ...partial, ...creations.slice(1)];
  }
</script>

<Combobox
  {label}
  value={value === undefined ? '' : nameOf(editor.dungeon, section, value)}
  {placeholder}
  search={choices}
/>
