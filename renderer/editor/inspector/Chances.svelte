<!--
@component The player's exact chance against a monster in each of its rooms, or against each monster of a room. The rows
come from the dungeon and have a fixed height, so that nothing moves when their numbers arrive.
-->
<script lang="ts">
  import type { Danger, Odds } from '../../../engine/check/dangers';
  import { percent } from '../../../engine/combat/odds';
  import { nameOf } from '../../../engine/dungeon/names';
  import { heatColor } from '../analysis/overlays';
  import type { Editor } from '../editor.svelte';

  const { editor, monster, room }: { editor: Editor; monster?: string; room?: string } = $props();
  const dungeon = $derived(editor.dungeon);
  const MOST = 12;
  const rooms = $derived(dungeon.rooms);
  const fights = $derived.by(() => {
    if (room !== undefined) return [...new Set(rooms.need(room).monsters)].map((id) => ({ room, monster: id }));
    const lairs = rooms.rows().filter(([, { monsters }]) => monsters.some((id) => id === monster));
    return lairs.flatMap(([id]) => (monster === undefined ? [] : { room: id, monster }));
  });
  const dangers = $derived(editor.analysis.dangers.value ?? []);

  function gearOf({ weapon, armor }: Odds): string {
    return (
      [weapon, armor].flatMap((id) => (id === undefined ? [] : nameOf(dungeon, 'items', id))).join(', ') || 'no gear'
    );
  }

  function detailsOf(danger: Danger | undefined): string[] {
    if (!danger) return ['not known yet', '\u00a0'];
    const [atFirst, atBest] = [gearOf(danger.first), gearOf(danger)];
    const best =
      atFirst === atBest ? 'no better gear comes before it' : `${percent(danger.chance)} at best, with ${atBest}`;
    return [`on arrival, with ${atFirst}`, best];
  }
</script>

{#if fights.length > 0}
  <div
    class="field"
    role="group"
    aria-label="Chance that the player wins"
    title="From full health, struck first, with no healing or flight. First with the gear that a player usually has on first coming here, then with the best that can be had before it."
  >
    <span>Chance that the player wins</span>
    {#each fights.slice(0, MOST) as fight (fight.room + fight.monster)}
      {const danger = $derived(dangers.find((one) => one.room === fight.room && one.monster === fight.monster))}
      <div class="fight" style:border-color={danger && heatColor(danger.first.chance)}>
        <p class="clipped">
          <b>{danger ? percent(danger.first.chance) : '…'}</b>
          {room === undefined
            ? `in ${nameOf(dungeon, 'rooms', fight.room)}`
            : `against ${nameOf(dungeon, 'monsters', fight.monster)}`}
        </p>
        {#each detailsOf(danger) as line, index (index)}
          <small class="soft clipped" title={line}>{line}</small>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .fight {
    padding-left: 0.5rem;
    border-left: 0.25rem solid var(--rule);
  }
  small {
    display: block;
  }
</style>
