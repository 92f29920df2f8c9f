<!-- @component The end of a game: the score, and the ways to go on. -->
<script lang="ts">
  import CircleOff from '@lucide/svelte/icons/circle-off';
  import Skull from '@lucide/svelte/icons/skull';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { counted } from '../../engine/dungeon/names';
  import type { Game } from '../../engine/game/game';
  import { bestScore, scoreOf } from '../../engine/game/score';

  const { game, send }: { game: Game; send: (command: string) => void } = $props();
  const hasWon = $derived(game.status === 'won');
  const hasDied = $derived(game.status === 'dead');
</script>

<section class="row wrap" aria-label="The end">
  <span class={hasWon ? 'good' : 'bad'}>
    {#if hasWon}<Trophy />{:else if hasDied}<Skull />{:else}<CircleOff />{/if}
  </span>
  <div class="fill">
    <h2>{hasWon ? 'Victory' : hasDied ? 'You have died' : 'You have lost'}</h2>
    <p class="soft">
      <span>Score {scoreOf(game)} of {bestScore(game.dungeon)} ·</span>
      <span>{counted(game.turn, 'turn')} ·</span>
      <span>{game.visited.size} of {counted(game.dungeon.rooms.size, 'room')}</span>
    </p>
  </div>
  <div class="row" data-once>
    <button class={{ primary: !hasWon }} onclick={() => send('undo')}>Undo</button>
    <button onclick={() => send('load')}>Load</button>
    <button class={{ primary: hasWon }} onclick={() => send('restart')}>Restart</button>
  </div>
</section>

<style>
  section {
    gap: 0.5rem 0.875rem;
    width: calc(100% - 3.5rem);
    max-width: calc(var(--story-size) * 36);
    margin: 0.375rem auto;
    padding: 0.875rem 1.125rem;
    border: 1px solid var(--accent);
    border-radius: 0.625rem;
    background: var(--panel);
  }
  section :global(svg.lucide) {
    width: 2.125rem;
    height: 2.125rem;
  }
  .fill {
    flex-basis: 11.25rem;
  }
  p span {
    white-space: nowrap;
  }
  h2 {
    font: 600 1.375rem var(--serif);
  }
</style>
