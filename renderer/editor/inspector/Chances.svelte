<!-- @component The player's exact chance against a monster in each of its rooms, or against each monster of a room. -->
<script lang="ts">
  import { percent } from '../../../engine/combat/odds';
  import { nameOf } from '../../../engine/dungeon/names';
  import { heatColor } from '../analysis/overlays';
  import type { Editor } from '../editor.svelte';

  const { editor, monster, room }: { editor: Editor; monster?: string; room?: string } = $props();
  const dungeon = $derived(editor.dungeon);
  const fights = $derived(
    (editor.analysis.dangers.value ?? [])
      .filter(
        (fight) =>
          (fight.monster === monster || fight.room === room) &&
          dungeon.rooms.get(fight.room)?.monsters.includes(fight.monster),
      )
      .slice(0, 12),
  );
  const gear = (id: string | undefined, bare: string): string =>
    id === undefined ? bare : nameOf(dungeon, 'items', id);
</script>

{#if fights.length > 0}
  <div
    class="field"
    role="group"
    aria-label="Chance that the player wins"
    title="From full health, struck first, with no healing or flight, and with the best gear that can be had before it"
  >
    <span>Chance that the player wins</span>
    {#each fights as fight (fight.room + fight.monster)}
      <p style:border-color={heatColor(fight.chance)}>
        <b>{percent(fight.chance)}</b>
        {room === undefined
          ? `in ${nameOf(dungeon, 'rooms', fight.room)}`
          : `against ${nameOf(dungeon, 'monsters', fight.monster)}`}
        <small class="soft">with {gear(fight.weapon, 'bare hands')} and {gear(fight.armor, 'no armor')}</small>
      </p>
    {/each}
  </div>
{/if}

<style>
  p {
    padding-left: 8px;
    border-left: 4px solid;
  }
  small {
    display: block;
  }
</style>
