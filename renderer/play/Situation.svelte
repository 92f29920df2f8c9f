<!-- @component Health, gear, monsters, people, things and the goal. Every button sends the command that its tip shows. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Shield from '@lucide/svelte/icons/shield';
  import Sword from '@lucide/svelte/icons/sword';
  import { RULES } from '../../engine/combat/rules';
  import type { Section } from '../../engine/dungeon/model';
  import { capitalize, nameOf } from '../../engine/dungeon/names';
  import { targetOf } from '../../engine/game/attack';
  import { foesOf, fullHealth, playerOf, type Game } from '../../engine/game/game';
  import { scoreOf } from '../../engine/game/score';
  import { goalParts } from '../../engine/language/goal';
  import Meter from '../ui/Meter.svelte';
  import CommandButton from './CommandButton.svelte';
  import Compass from './Compass.svelte';
  import ThingList from './ThingList.svelte';
  import { thingsAtHand } from './things';

  const { game, send }: { game: Game; send: (command: string) => void } = $props();
  const dungeon = $derived(game.dungeon);
  const player = $derived(playerOf(game));
  const foes = $derived(foesOf(game));
  const goal = $derived(goalParts(game));
  const name = (section: Section, id: string): string => nameOf(dungeon, section, id);

  function targetIndex(kind: string): number {
    return foes.findIndex(({ id, health }) => id === kind && health === targetOf(game, kind)?.health);
  }
</script>

{#snippet action(verb: string, noun = '')}
  <CommandButton label={capitalize(verb)} command={`${verb} ${noun}`.trim()} {send} />
{/snippet}

<div class="situation stack">
  <div class="row top">
    <section class="fill stack you" aria-label="You">
      <div><Meter label="Health" value={game.health} max={fullHealth(dungeon)} /></div>
      <p class="row" title={RULES[dungeon.rules].attackName}>
        <Sword /><span class="fill clipped">{game.weapon ? name('items', game.weapon) : 'bare hands'}</span><b>
          {player.attack}
        </b>
      </p>
      <p class="row" title="defense">
        <Shield /><span class="fill clipped">{game.armor ? name('items', game.armor) : 'no armor'}</span><b>
          {player.defense}
        </b>
      </p>
      <p class="soft">Turn {game.turn} · Score {scoreOf(game)}</p>
      <p class="row wrap">{@render action('rest')}{@render action('wait')}{@render action('undo')}</p>
    </section>
    <Compass {game} {send} />
  </div>
  {#if foes.length > 0}
    <section aria-label="Monsters">
      <h2 class="caption">Monsters</h2>
      {#each foes as { id, health }, index (index)}
        <div class="row foe">
          <div class="fill">
            <Meter label={capitalize(name('monsters', id))} value={health} max={dungeon.monsters.need(id).health} foe />
          </div>
          <!-- Of several alike, a command goes for the weakest, so only that one has buttons. -->
          <span class="row" style:visibility={index === targetIndex(id) ? undefined : 'hidden'}>
            {@render action('attack', name('monsters', id))}{@render action('fight', name('monsters', id))}
          </span>
        </div>
      {/each}
    </section>
  {/if}
  {#each Object.entries(thingsAtHand(game)) as [title, rows] (title)}
    {#if rows.length > 0}
      <section aria-label={title}>
        <h2 class="caption">{title}</h2>
        <ThingList {rows} {send} />
      </section>
    {/if}
  {/each}
  {#if goal.length > 0}
    <section aria-label="Goal">
      <h2 class="caption">To win{goal.length > 1 ? ', all at once' : ''}</h2>
      <ul>
        {#each goal as { text, met }, index (index)}
          <li class={['row', { good: met }]}>
            {#if met}<CircleCheck aria-label="done" />{:else}<Circle />{/if}{capitalize(text)}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .situation {
    flex: 1.25;
    gap: 0.875rem;
    min-height: 0;
    padding: 0.875rem 1rem;
    overflow-y: auto;
    border-top: 1px solid var(--rule);
    contain: strict;
  }
  .top {
    align-items: start;
    gap: 1rem;
  }
  .you {
    gap: 0.4375rem;
  }
  b,
  .foe > span {
    flex: none;
  }
  li,
  .foe {
    margin-top: 0.25rem;
  }
  @container window (max-width: 50rem) {
    .situation {
      flex: 2;
      gap: 0.5rem;
      padding: 0.5rem;
    }
    .top {
      gap: 0.5rem;
    }
    .you {
      gap: 0.25rem;
    }
  }
</style>
