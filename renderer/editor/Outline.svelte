<!-- @component Lists a dungeon's rooms and catalogues, or what a search finds. Only the rows in view are in the page. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/square';
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import Gem from '@lucide/svelte/icons/gem';
  import Palette from '@lucide/svelte/icons/palette';
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Zap from '@lucide/svelte/icons/zap';
  import { untrack } from 'svelte';
  import { addEntry } from '../../engine/edits/entries';
  import { SINGULAR, type Section } from '../../engine/dungeon/model';
  import { capitalize, nameOf } from '../../engine/dungeon/names';
  import { addRoom, deleteSelection } from './building';
  import { describeRoom } from './describe';
  import type { Editor } from './editor.svelte';
  import { markAutomatic } from './inspector/automatic-ids';
  import { focusForm } from './inspector/focus';
  import { search, type Hit } from './search';
  import { ofEntry, ofPath, ofRooms, toggled } from './selection';

  const { editor }: { editor: Editor } = $props();
  const ICONS = {
    rooms: Box,
    items: Gem,
    monsters: Skull,
    doors: DoorClosed,
    regions: Palette,
    events: Zap,
    notes: StickyNote,
  };
  const TABS: Section[] = ['rooms', 'items', 'monsters', 'doors', 'regions'];
  const rowHeight = $derived(Math.round(27 * editor.shell.scale));
  let chosenTab = $state<Section>('rooms');
  let query = $state('');
  /** Set from typing until a match is chosen, so that the keys start from the best match and not from the selection. */
  let isNewQuery = $state(false);
  let list: HTMLElement;
  let scrolled = $state(0);
  let height = $state(600);

  const dungeon = $derived(editor.dungeon);
  const tabs = $derived<Section[]>(dungeon.events.size > 0 ? [...TABS, 'events'] : TABS);
  const tab = $derived(tabs.includes(chosenTab) ? chosenTab : 'rooms');
  const found = $derived(query.trim() ? search(dungeon, query) : search(dungeon, '', tab));
  const hits = $derived(found.exact.concat(found.partial));
  const first = $derived(Math.max(0, Math.min(Math.floor(scrolled / rowHeight), hits.length - 1) - 3));
  const shown = $derived(hits.slice(first, first + Math.ceil(height / rowHeight) + 6));
  const active = $derived(isNewQuery && query.trim() ? -1 : hits.findIndex(isSelected));

  function isSelected({ section, id }: Hit): boolean {
    const { rooms, notes, entry, exit } = editor.selection;
    if (section === 'notes') return notes.has(Number(id));
    return section === 'rooms' ? rooms.has(id) || exit?.room === id : entry?.section === section && entry.id === id;
  }

  function detailOf({ section, id }: Hit): string {
    const { level = 0 } = (section === 'rooms' && dungeon.rooms.get(id)) || {};
    return section === 'items' ? dungeon.items.need(id).kind : level === 0 ? '' : `L${level}`;
  }

  function choose(hit: Hit | undefined, isAdding = false): void {
    isNewQuery = false;
    if (hit?.section === 'rooms' && isAdding) editor.document.select(ofRooms(toggled(editor.selection.rooms, hit.id)));
    else if (hit) editor.show(ofPath([hit.section, hit.id]));
  }

  function oninput(): void {
    isNewQuery = true;
    list.scrollTo({ top: 0 });
  }

  function create(): void {
    if (tab === 'rooms') return addRoom(editor);
    const { dungeon: added, id } = addEntry(editor.document.settle().dungeon, tab, `new ${SINGULAR[tab]}`);
    markAutomatic(editor, tab, id);
    if (editor.edit(() => added, { select: ofEntry(tab, id) })) void focusForm();
  }

  function onkeydown(event: KeyboardEvent): void {
    const isInList = event.currentTarget === list;
    const page = Math.floor(height / rowHeight);
    const step = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      ...(isInList && { Home: -Infinity, End: Infinity }),
    }[event.key];
    if (step) choose(hits[Math.max(0, Math.min(hits.length - 1, active + step))]);
    else if (event.key === 'Enter') choose(hits[Math.max(0, active)]);
    else if (event.key === 'Delete' && isInList) deleteSelection(editor);
    else return;
    if (event.key === 'Enter' && editor.room) editor.viewport.element?.focus();
    else if (event.key === 'Enter') void focusForm();
    event.preventDefault();
  }

  $effect(() => {
    const top = active * rowHeight;
    untrack(
      () =>
        top >= 0 && (top < scrolled || top + rowHeight > scrolled + height) && list.scrollTo({ top: top - height / 2 }),
    );
  });
</script>

<nav aria-label="Outline">
  <input
    id="search"
    type="search"
    aria-label="Search the dungeon"
    placeholder="Search"
    bind:value={query}
    data-own-undo={query || undefined}
    {oninput}
    {onkeydown}
  />
  <div class="row tabs">
    {#each tabs as section (section)}
      {const Icon = $derived(ICONS[section])}
      <button
        class="quiet fill"
        title={capitalize(section)}
        aria-label={capitalize(section)}
        aria-pressed={tab === section && !query}
        onclick={() => ([chosenTab, query] = [section, ''])}
      >
        <Icon />
      </button>
    {/each}
  </div>
  <div class="row heading">
    <h2 class="caption fill">{query.trim() ? 'Found' : tab} · {hits.length.toLocaleString('en')}</h2>
    <!-- Events are written in the text. The button keeps its space, so that the list does not jump. -->
    <button
      class="quiet"
      title="Add {SINGULAR[tab]}"
      aria-label="Add {SINGULAR[tab]}"
      style:visibility={tab === 'events' ? 'hidden' : undefined}
      data-once
      onclick={create}
    >
      <Plus />
    </button>
  </div>
  <div
    class="list"
    role="listbox"
    aria-label={query.trim() ? 'Found' : capitalize(tab)}
    aria-multiselectable="true"
    aria-activedescendant={active >= first && active < first + shown.length ? `outline-${active}` : undefined}
    tabindex="0"
    bind:this={list}
    bind:clientHeight={height}
    onscroll={() => (scrolled = list.scrollTop)}
    {onkeydown}
  >
    <div
      style:--row="{rowHeight}px"
      style:height="{hits.length * rowHeight}px"
      style:padding-top="{first * rowHeight}px"
    >
      {#each shown as hit, index (hit.section + hit.id)}
        {const { section, id } = $derived(hit)}
        {const Icon = $derived(ICONS[section])}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="outline-{first + index}"
          class="option"
          role="option"
          aria-selected={isSelected(hit)}
          aria-label={section === 'rooms' ? describeRoom(dungeon, id) : undefined}
          aria-posinset={first + index + 1}
          aria-setsize={hits.length}
          onclick={(event) => choose(hit, event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          {#if query.trim()}<Icon />{/if}
          <span class="fill clipped">
            {section === 'notes' ? dungeon.notes[Number(id)].text : nameOf(dungeon, section, id)}
          </span>
          <small class="soft">{detailOf(hit)}</small>
        </div>
      {/each}
    </div>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    padding: 0.625rem 0.5rem 0;
    border-right: 1px solid var(--rule);
    background: var(--panel);
  }
  .tabs {
    gap: 2px;
  }
  .tabs button {
    padding-inline: 0;
  }
  .heading {
    padding-left: 0.5rem;
  }
  .list {
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    contain: strict;
  }
  .option {
    height: var(--row);
  }
  small {
    flex: none;
  }
</style>
