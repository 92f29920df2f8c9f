<!-- @component A button for each of the twelve directions, lit where there is an exit, and one for each named exit. -->
<script lang="ts">
  import { BEARINGS, isDirection, wayName, type Direction } from '../../engine/dungeon/directions';
  import type { Game } from '../../engine/game/game';
  import { visibleExits } from '../../engine/game/perception';
  import Eye from '@lucide/svelte/icons/eye';

  const { game, send }: { game: Game; send: (command: string) => void } = $props();
  const ROSE: (Direction | 'look')[] = [
    'northwest',
    'north',
    'northeast',
    'west',
    'look',
    'east',
    'southwest',
    'south',
    'southeast',
  ];
  const ways = $derived(visibleExits(game).flatMap((exit) => exit.ways));
  const named = $derived(ways.filter((way) => !isDirection(way)));
</script>

{#snippet way(direction: Direction, text: string)}
  <button title={direction} aria-label={direction} disabled={!ways.includes(direction)} onclick={() => send(direction)}>
    {text}
  </button>
{/snippet}

<div class="compass" role="group" aria-label="Compass">
  <div class="rose">
    {#each ROSE as direction (direction)}
      {#if direction === 'look'}
        <button class="quiet" title="look" aria-label="look" onclick={() => send('look')}><Eye /></button>
      {:else}
        {@render way(direction, BEARINGS[direction].short.toUpperCase())}
      {/if}
    {/each}
  </div>
  <div class="rose others">
    {#each ['up', 'down', 'in', 'out'] as const as direction (direction)}{@render way(direction, direction)}{/each}
  </div>
  {#each named as name (name)}
    <button class="named" title={name} onclick={() => send(name)}><span class="clipped">{wayName(name)}</span></button>
  {/each}
</div>

<style>
  .compass {
    display: grid;
    flex: none;
    gap: 0.1875rem;
    width: 7rem;
  }
  .rose {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.1875rem;
  }
  .others {
    grid-template-columns: 1fr 1fr;
  }
  .compass button {
    height: 1.6875rem;
    padding: 0 2px;
    font-size: 0.6875rem;
    font-weight: 600;
  }
  button:enabled:not(.quiet) {
    border-color: var(--edge);
    background: var(--wash);
    color: var(--accent);
  }
</style>
