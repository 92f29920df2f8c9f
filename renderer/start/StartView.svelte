<!-- @component The start screen: games to continue, the shipped dungeons, recent files, new and open. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { counted, titleOf } from '../../engine/dungeon/names';
  import { readDungeon } from '../../engine/file/read';
  import type { App } from '../app/app.svelte';
  import { host } from '../host/host';
  import type { Autosave } from '../play/autosaves.svelte';
  import type { Command } from '../ui/command';
  import { SHIPPED } from './shipped';
  import Thumbnail from './Thumbnail.svelte';

  const { app, commands }: { app: App; commands: Record<string, Command> } = $props();
  const { shell } = $derived(app);
  const cards = SHIPPED.map((card) => ({ ...card, source: readDungeon(card.text) }));
  let showsAllGames = $state(false);
  const games = $derived(app.games.autosaves.list);

  async function forget({ slot, title }: Autosave): Promise<void> {
    const answer = await shell.ask(
      `Forget your game of ${title}?`,
      'Its autosave is deleted. Files that you saved yourself stay.',
      ['Cancel', 'Forget'],
    );
    if (answer === 'Forget') await app.games.autosaves.forget(slot);
  }
</script>

<div class="start">
  <div class="stack page">
    <div class="row wrap head">
      <div class="fill">
        <h1>Dungeon</h1>
        <p class="soft">Play a dungeon, draw one, or print its map.</p>
      </div>
      {#each ['new', 'generate', 'open'] as id (id)}
        {const command = $derived(commands[id])}
        <button onclick={command.run}><command.icon />{command.label}</button>
      {/each}
    </div>

    {#if games.length > 0}
      <section class="stack" aria-label="Games in progress">
        {#each showsAllGames ? games : games.slice(0, 2) as save, index (save.slot)}
          <div class="row game">
            <button
              class={{ primary: index === 0 }}
              aria-label="Continue {save.title}"
              onclick={() => shell.attempt(() => app.resume(save))}
            >
              <Play />Continue
            </button>
            <p class="fill clipped"><b>{save.title}</b> <span class="soft">{save.room}, turn {save.turn}</span></p>
            <button
              class="quiet"
              title="Forget this game"
              aria-label="Forget {save.title}"
              onclick={() => shell.attempt(() => forget(save))}
            >
              <X />
            </button>
          </div>
        {/each}
        {#if games.length > 2 && !showsAllGames}<p>
            <button class="link soft" onclick={() => (showsAllGames = true)}>Show all {games.length} games</button>
          </p>{/if}
      </section>
    {/if}

    <section class="cards" aria-label="Dungeons">
      {#each cards as { source, kind, blurb } (kind)}
        <button class="card" onclick={() => shell.attempt(() => app.openSource(source))}>
          <Thumbnail dungeon={source.dungeon} palette={shell.palette} />
          <span class="caption">{kind}</span>
          <span class="title">{titleOf(source.dungeon)}</span>
          <span class="fill blurb">{blurb}</span>
          <span class="soft">{counted(source.dungeon.rooms.size, 'room')}</span>
        </button>
      {/each}
    </section>

    {#await host.recent() then recent}
      {#if recent.length > 0}
        <section aria-label="Recent files">
          <h2 class="caption">Recent files</h2>
          <ul>
            {#each recent as { path, name } (path)}
              <li class="row">
                <button class="link" onclick={() => shell.attempt(() => app.openPaths([path]))}>{name}</button><span
                  class="fill clipped soft"
                >
                  {path}
                </span>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    {/await}
  </div>
</div>

<style>
  .start {
    display: flex;
    flex: 1;
    padding: 24px 32px;
    overflow-y: auto;
  }
  .page {
    gap: 22px;
    width: max(1000px, 50vw);
    margin: auto;
  }
  h1 {
    color: var(--accent);
    font: 600 44px/1.15 var(--serif);
  }
  .head p {
    font: italic 17px var(--serif);
  }
  .head button {
    padding: 8px 14px;
  }
  .game {
    gap: 14px;
    padding: 8px 10px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--panel);
  }
  .game b {
    margin-right: 8px;
    font: 600 16px var(--serif);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 16px;
  }
  .card {
    flex-direction: column;
    align-items: stretch;
    gap: 5px;
    padding: 0 0 14px;
    overflow: hidden;
    border-radius: 12px;
    background: var(--panel);
    text-align: left;
    white-space: normal;
  }
  .card:hover:enabled {
    border-color: var(--accent);
  }
  .card span {
    padding: 0 16px;
  }
  .card .caption {
    margin-top: 8px;
    color: var(--accent);
  }
  .title {
    font: 600 20px/1.25 var(--serif);
  }
  .blurb {
    font: 14px/1.5 var(--serif);
  }
  li {
    gap: 12px;
    margin-top: 5px;
  }
</style>
