<!-- @component A dungeon shared as a web page: the play view, and no editor. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import { capitalize, titleOf } from '../../engine/dungeon/names';
  import type { Play } from '../play/play.svelte';
  import PlayView from '../play/PlayView.svelte';
  import SettingsDialog from '../ui/SettingsDialog.svelte';
  import type { Shell } from '../ui/shell.svelte';
  import ShellView from '../ui/ShellView.svelte';

  const { shell, play }: { shell: Shell; play: Play } = $props();
  let showsSettings = $state(false);
</script>

<ShellView {shell} />
{#if play.session}
  <header class="row">
    <h1 class="fill clipped">{titleOf(play.session.game.dungeon)}</h1>
    {#each ['save', 'load', 'restart', 'help'] as command (command)}
      <button class="quiet" onclick={() => play.submit(command)}>{capitalize(command)}</button>
    {/each}
    <button class="quiet" title="Settings" aria-label="Settings" onclick={() => (showsSettings = true)}>
      <Settings />
    </button>
  </header>
  <main><PlayView {play} game={play.session.game} {shell} /></main>
{/if}
{#if showsSettings}<SettingsDialog {shell} onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    padding: 6px 8px 6px 16px;
    border-bottom: 1px solid var(--rule);
    background: var(--panel);
  }
  h1 {
    font: 15px var(--serif);
  }
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
