<!-- @component A small button that sends the command which its tip shows. -->
<script lang="ts">
  const { label, command, send }: { label: string; command: string; send: (command: string) => void } = $props();
  /** The commands for which each of several quick clicks counts. */
  const REPEATABLE = /^(attack|rest|wait|undo)\b/;
</script>

<button
  title={command}
  aria-label={command}
  data-once={!REPEATABLE.test(command) || undefined}
  onclick={() => send(command)}
>
  {label}
</button>

<style>
  button {
    padding: 2px 0.5rem;
    font-size: 0.75rem;
  }
  @container window (max-width: 50rem) {
    button {
      padding-inline: 0.3125rem;
    }
  }
</style>
