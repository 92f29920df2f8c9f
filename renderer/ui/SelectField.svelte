<!-- @component A labelled choice among a few values. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [Value, string])[];
    onchange: (value: Value) => void;
  }
  const { label, value, options, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} bind:value={() => value, onchange}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>
