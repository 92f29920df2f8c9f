<!-- @component A labelled number. One out of range is never reported: the box says why, and reverts when left. -->
<script lang="ts">
  import type { Range } from '../../engine/combat/rules';

  interface Props {
    label: string;
    value: number | undefined;
    range: Range;
    placeholder?: string | number;
    fractions?: boolean;
    onchange: (value: number) => void;
    /** Makes the box optional. */
    onclear?: () => void;
  }
  const { label, value, range, placeholder, fractions, onchange, onclear }: Props = $props();
  const id = $props.id();
  let isWrong = $state(false);

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    isWrong = !input.validity.valid;
    if (isWrong) return;
    if (input.value === '') onclear?.();
    else onchange(input.valueAsNumber);
  }

  function onblur({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.value = String(value ?? '');
    isWrong = false;
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="number"
    min={range[0]}
    max={range[1]}
    step={fractions ? 'any' : 1}
    required={!onclear}
    placeholder={String(placeholder ?? '')}
    value={value ?? ''}
    aria-invalid={isWrong}
    {oninput}
    {onblur}
  />
  {#if isWrong}
    <small class="bad" role="alert">
      {range[1] === Number.MAX_SAFE_INTEGER ? `${range[0]} or more` : `${range[0]} to ${range[1]}`}
    </small>
  {/if}
</div>
