<!-- @component The play view: transcript and prompt on the left, map and situation on the right. -->
<script lang="ts">
  import type { Game } from '../../engine/game/game';
  import type { Shell } from '../ui/shell.svelte';
  import Ending from './Ending.svelte';
  import type { Play } from './play.svelte';
  import Prompt from './Prompt.svelte';
  import Replay from './Replay.svelte';
  import Situation from './Situation.svelte';
  import Transcript from './Transcript.svelte';

  const { play, game, shell }: { play: Play; game: Game; shell: Shell } = $props();
  let prompt: Prompt;
  let transcript: Transcript;
  const send = (command: string): void => play.submit(command);
  // Cytoscape is large, and the prompt does not wait for it.
  const mapModule = import('./PlayMap.svelte');

  // A button that was used may be gone after its turn, and typing should go on at once.
  $effect(() => {
    if (
      play.latest &&
      shell.questions.length === 0 &&
      !document.activeElement?.matches('dialog *, aside :focus-visible:enabled')
    )
      prompt.focus();
  });

  /** Wherever the focus is in the view, typing goes to the prompt and the page keys turn the transcript. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || (event.target as Element).matches('select, dialog, dialog *')) return;
    if (/^\S$/u.test(key)) prompt.focus();
    if (key !== 'PageUp' && key !== 'PageDown') return;
    event.preventDefault();
    void transcript.turnPage(key === 'PageUp' ? -1 : 1);
  }
</script>

<svelte:window {onkeydown} />

<div class="play">
  <div class="story">
    {#if play.isTest}
      <p class="row test">
        <span class="fill soft">This is a test play, which is not kept.</span>
        <button data-once onclick={() => send('quit')}>End the test</button>
      </p>
    {/if}
    <Transcript {play} bind:this={transcript} />
    {#if game.status !== 'playing'}<Ending {game} {send} />{/if}
    {#if play.script.length > 0}<Replay {play} />{/if}
    <Prompt {play} {game} bind:this={prompt} />
  </div>
  <aside aria-label="Map and situation">
    <div class="map">
      {#await mapModule then { default: PlayMap }}
        {#if play.places}
          {#key play.places}<PlayMap
              session={play.session}
              places={play.places}
              palette={shell.palette}
              scale={shell.scale}
              walkTo={(room) => play.walkTo(room)}
            />{/key}
        {/if}
      {/await}
    </div>
    <Situation {game} {send} />
  </aside>
</div>

<style>
  .play {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr clamp(min(20.625rem, 41vw), 35vw, 56.25rem);
    min-height: 0;
  }
  .story,
  aside,
  .map {
    display: flex;
    flex-direction: column;
  }
  .test {
    padding: 0.25rem 0.75rem;
    border-bottom: 1px solid var(--rule);
  }
  aside {
    border-left: 1px solid var(--rule);
    background: var(--panel);
  }
  .map {
    flex: 1;
  }
  @container window (max-width: 37.5rem) {
    .play {
      grid-template: 3fr 2fr / 1fr;
    }
    .map {
      display: none;
    }
  }
</style>
