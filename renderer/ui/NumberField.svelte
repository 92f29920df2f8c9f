<!-- @component A labelled number. One out of range is never reported: the box says why, and reverts when left. -->
<script lang="ts">
  import type { Range } from '../../engine/combat/rules';

  interface Props {
    label: string;
    value: number | undefined;
    range: Range;
    placeholder?: string | number;
    fractions?: boolean;
    /** Reports only on Enter or on leaving, for a number whose every change has side effects. */
    waits?: boolean;
    onchange: (value: number) => void;
    /** Makes the box optional. */
    onclear?: () => void;
  }
  const { label, value, range, placeholder, fractions, waits, onchange, onclear }: Props = $props();
  const id = $props.id();
  let isWrong = $state(false);
  /** The value before typing began. On the way to 200 a box passes through 20, which must not be what stays. */
  let original: number | undefined;

  function report(next: number | undefined): void {
    if (next === value) return;
    if (next === undefined) onclear?.();
    else onchange(next);
  }

  function oninput({ type, currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    isWrong = !input.validity.valid;
    if (!isWrong && (!waits || type === 'change')) report(input.value === '' ? undefined : input.valueAsNumber);
  }

  function onblur({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    // A box that is taken away while it has the focus reports a blur in the middle of an update.
    queueMicrotask(() => {
      if (!input.isConnected) return;
      if (isWrong && !waits) report(original);
      input.value = String(value ?? '');
      isWrong = false;
    });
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
    onchange={oninput}
    onfocus={() => (original = value)}
    {onblur}
  />
  {#if isWrong}
    <small class="bad" role="alert">
      {range[1] === Number.MAX_SAFE_INTEGER ? `${range[0]} or more` : `${range[0]} to ${range[1]}`}
    </small>
  {/if}
</div>
