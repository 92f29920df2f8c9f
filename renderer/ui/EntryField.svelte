<!-- @component A labelled text box that reports its text only on Enter or on leaving, for values that half-typed would be wrong. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    onchange: (value: string) => void;
  }
  const { label, value, placeholder, onchange }: Props = $props();
  let isTyping = $state(false);

  function commit({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typed = currentTarget.value;
    // If the change is declined, this is the value that stays.
    currentTarget.value = value;
    isTyping = false;
    onchange(typed);
  }
</script>

<label class="field">
  <span>{label}</span>
  <input
    {value}
    {placeholder}
    data-own-undo={isTyping || undefined}
    oninput={() => (isTyping = true)}
    onchange={commit}
  />
</label>
