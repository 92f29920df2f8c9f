<!-- @component The places where an entry is used, each a link. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Path, Section } from '../../../engine/dungeon/model';
  import { counted, nameOf } from '../../../engine/dungeon/names';
  import { findReferences } from '../../../engine/file/references';
  import type { Editor } from '../editor.svelte';
  import { ofPath, ofRooms } from '../selection';
  import { isTextOnly } from '../text-only';

  const { editor, section, id }: { editor: Editor; section: Section; id: string } = $props();
  const MOST = 30;
  const PLACES: Record<string, string> = {
    goal: 'The goal',
    player: 'The player’s starting items',
    wandering: 'The wanderers',
    ending: 'The ending',
    game: 'The saved game',
  };
  const RELATIONS: Record<string, string> = {
    drops: 'Dropped by ',
    key: 'Opens ',
    holds: 'Held by ',
    wandering: 'Wanders in ',
  };
  // Searched again only when a table that could mention the entry changes, not on each keystroke in its own form.
  const rooms = $derived(editor.dungeon.rooms);
  const events = $derived(editor.dungeon.events);
  const items = $derived(section !== 'items' && editor.dungeon.items);
  const monsters = $derived(section !== 'monsters' && editor.dungeon.monsters);
  const doors = $derived(section !== 'doors' && editor.dungeon.doors);
  const regions = $derived(section !== 'regions' && editor.dungeon.regions);
  // One entry of a table can name another, but only by way of the text.
  const typed = $derived(editor.document.revision.source);
  const lists = $derived.by(() => {
    const { goal, player, wandering, ending } = editor.dungeon;
    return JSON.stringify([goal, player, wandering, ending]);
  });
  const paths = $derived.by(() => {
    const [wanted, table] = [id, section, rooms, events, items, monsters, doors, regions, typed, lists] as const;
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

  function describe([top, owner, field]: Path): string {
    const name = (): string => nameOf(editor.dungeon, top as Section, String(owner));
    return PLACES[top] ?? (top === 'events' ? `Event ${owner}` : (RELATIONS[field] ?? '') + name());
  }

  function show(path: Path): void {
    if (isTextOnly(path)) editor.showInText(path);
    else editor.show(ofPath(path));
  }
</script>

<h2 class="caption">Used in</h2>
<ul>
  {#each paths.slice(0, MOST) as path (path.join())}
    <li><button class="link" onclick={() => show(path)}>{describe(path)}</button></li>
  {:else}
    <li class="soft">Nowhere yet.</li>
  {/each}
  {#if paths.length > MOST}<li class="soft">and {paths.length - MOST} more</li>{/if}
</ul>
{#if inRooms.length > 1}<button onclick={selectRooms}>
    Select the {counted(inRooms.length, 'room')}
  </button>{/if}
