<!-- @component The places where an entry is used, each a link. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Path, Section } from '../../../engine/dungeon/model';
  import { counted, nameOf } from '../../../engine/dungeon/names';
  import { findReferences } from '../../../engine/file/references';
  import type { Editor } from '../editor.svelte';
  import { ofPath, ofRooms } from '../selection';

  const { editor, section, id }: { editor: Editor; section: Section; id: string } = $props();
  const MOST = 30;
  const PLACES: Record<string, string> = {
    goal: 'The goal',
    player: 'The player’s starting items',
    wandering: 'The wanderers',
    game: 'The saved game',
  };
  // Searched again only when a table that could mention the entry changes, not on each keystroke in its own form.
  const rooms = $derived(editor.dungeon.rooms);
  const monsters = $derived(section === 'items' && editor.dungeon.monsters);
  const doors = $derived(section === 'items' && editor.dungeon.doors);
  const lists = $derived(JSON.stringify([editor.dungeon.goal, editor.dungeon.player, editor.dungeon.wandering]));
  const paths = $derived.by(() => {
    const [wanted, table] = [id, section, rooms, monsters, doors, lists] as const;
    const found = untrack(() => findReferences(editor.dungeon, table, (used) => used === wanted));
    return [
      ...new Map(found.map(({ path }) => [path[0] in PLACES ? path[0] : `${path[0]} ${path[1]}`, path])).values(),
    ];
  });
  const inRooms = $derived(paths.flatMap(([top, room]) => (top === 'rooms' ? String(room) : [])));

  function selectRooms(): void {
    editor.show(ofRooms(inRooms));
    editor.viewport.element?.focus();
  }

  function describe([top, owner]: Path): string {
    return (
      PLACES[top] ??
      ({ monsters: 'Dropped by ', doors: 'Opens ' }[top] ?? '') + nameOf(editor.dungeon, top as Section, String(owner))
    );
  }
</script>

<h2 class="caption">Used in</h2>
<ul>
  {#each paths.slice(0, MOST) as path (path.join())}
    <li><button class="link" onclick={() => editor.show(ofPath(path))}>{describe(path)}</button></li>
  {:else}
    <li class="soft">Nowhere yet.</li>
  {/each}
  {#if paths.length > MOST}<li class="soft">and {paths.length - MOST} more</li>{/if}
</ul>
{#if inRooms.length > 1}<button onclick={selectRooms}>
    Select the {counted(inRooms.length, 'room')}
  </button>{/if}
