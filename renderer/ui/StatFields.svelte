<!-- @component A fighter's numbers, each held to its range under a rule set. -->
<script lang="ts">
  import { RULES } from '../../engine/combat/rules';
  import type { Fighter, RuleName } from '../../engine/dungeon/model';
  import { capitalize } from '../../engine/dungeon/names';
  import NumberField from './NumberField.svelte';

  interface Props {
    rules: RuleName;
    stats: Partial<Fighter>;
    /** What an empty box stands for. Without it, every number is required. */
    usual?: Fighter;
    onchange: (stat: keyof Fighter, value: number | undefined) => void;
  }
  const { rules, stats, usual, onchange }: Props = $props();
  const STATS = ['health', 'attack', 'defense', 'speed'] as const;
</script>

<div class="columns">
  {#each STATS as stat (stat)}
    {const range = $derived(RULES[rules].ranges[stat])}
    {#if range}
      <NumberField
        label={capitalize(stat === 'attack' ? RULES[rules].attackName : stat)}
        value={stats[stat]}
        {range}
        placeholder={usual?.[stat]}
        onchange={(value) => onchange(stat, value)}
        onclear={usual && (() => onchange(stat, undefined))}
      />
    {/if}
  {/each}
</div>
