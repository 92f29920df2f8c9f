<!-- @component A labelled checkbox. With no value it shows a mixed state, for several things that differ. -->
<script lang="ts">
  const { label, value, onchange }: { label: string; value: boolean | undefined; onchange: (value: boolean) => void } =
    $props();
</script>

<label class="row">
  <input type="checkbox" indeterminate={value === undefined} bind:checked={() => value ?? false, onchange} />
  {label}
</label>
