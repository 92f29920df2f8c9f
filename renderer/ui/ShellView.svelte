<!-- @component Applies the settings to the page, and shows the shell's questions, progress and messages. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import InputGuard from './InputGuard.svelte';
  import Modal from './Modal.svelte';
  import type { Shell } from './shell.svelte';
  import { scaleFor } from './text-size';

  const { shell }: { shell: Shell } = $props();

  $effect.pre(() => {
    const { dataset, style } = document.documentElement;
    dataset.theme = shell.theme;
    dataset.still = String(shell.isStill);
    const { textSize } = shell.settings;
    const scale = (shell.scale = scaleFor(textSize, innerWidth.current ?? 0, innerHeight.current ?? 0));
    style.setProperty('--story-size', `${textSize}px`);
    style.setProperty('--scale', String(scale));
  });

  $effect(() => {
    if (shell.toast?.isCurrent?.() === false) shell.withdrawRemark();
  });
</script>

<InputGuard {shell} />
{#each shell.questions.slice(0, 1) as question (question)}
  <Modal title={question.title} onclose={() => question.settle(undefined)}>
    <p class="text">{question.text}</p>
    {#snippet actions()}
      {#each question.answers as answer, index (answer)}
        <button class={{ primary: index === 0 }} onclick={() => question.settle(answer)}>{answer}</button>
      {/each}
    {/snippet}
  </Modal>
{/each}

<div class="notices stack" role="status">
  {#if shell.activity}
    {const { label, progress, cancel } = $derived(shell.activity)}
    <div class="popup row activity">
      {label}
      <progress aria-label={label} {...progress === undefined ? {} : { value: progress }}></progress>
      <button onclick={cancel}>Cancel</button>
    </div>
  {/if}
  {#if shell.toast}<p class="popup">{shell.toast.text}</p>{/if}
</div>

<style>
  .text {
    font-size: 0.875rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .notices {
    position: fixed;
    z-index: 30;
    top: 6rem;
    left: 50%;
    align-items: center;
    max-width: min(35rem, 90vw);
    pointer-events: none;
    transform: translateX(-50%);
  }
  .popup {
    gap: 0.75rem;
    padding: 0.5rem 0.875rem;
    overflow-wrap: anywhere;
  }
  .activity {
    pointer-events: auto;
  }
</style>
