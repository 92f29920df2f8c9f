<!-- @component Items with their buttons, and under each container what it holds. -->
<script lang="ts">
  import CommandButton from './CommandButton.svelte';
  import ThingList from './ThingList.svelte';
  import type { ThingRow } from './things';

  const { rows, send }: { rows: readonly ThingRow[]; send: (command: string) => void } = $props();
</script>

<ul>
  {#each rows as { id, name, notes, gain, actions, contents } (id)}
    <li>
      <div class="row">
        <span class="fill">
          <button class="link" title="examine {name}" onclick={() => send(`examine ${name}`)}>{name}</button>
          <small class="soft">{notes.join(' · ')}</small>
          {#if gain > 0}<small class="good">better by {gain}</small>{/if}
        </span>
        {#each actions as action (action.label)}<CommandButton {...action} {send} />{/each}
      </div>
      {#if contents.length > 0}
        <div class="contents" role="group" aria-label="Contents of {name}"><ThingList rows={contents} {send} /></div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    margin-top: 0.25rem;
  }
  .contents {
    margin-left: 0.25rem;
    padding-left: 0.625rem;
    border-left: 1px solid var(--edge);
  }
</style>
