import { tick } from 'svelte';

/** Selects the text of the inspector's first box, once it shows what has just been selected. */
export async function focusForm(): Promise<void> {
  await tick();
  const box = document.querySelector<HTMLInputElement>('.inspector input, .inspector textarea');
  box?.focus();
  box?.select();
}
