<!-- @component The editor: outline, map with findings below, text on request, and inspector. -->
<script lang="ts">
  import type { Command } from '../ui/command';
  import Tool from '../ui/Tool.svelte';
  import EditorMap from './canvas/EditorMap.svelte';
  import type { Editor } from './editor.svelte';
  import Findings from './analysis/Findings.svelte';
  import { lairsInView } from './analysis/overlays';
  import Inspector from './inspector/Inspector.svelte';
  import Outline from './Outline.svelte';

  const { editor, commands, isShown }: { editor: Editor; commands: Record<string, Command>; isShown: boolean } =
    $props();

  // Tidy and export should not have to wait for their thread to start.
  $effect(() => void (editor.analysis.report.value && editor.workers.tasks.warm()));

  $effect(() => {
    if (isShown) editor.analysis.check(editor.document.revision);
  });

  $effect(() => {
    if (isShown) editor.analysis.weigh(editor.document.revision, lairsInView(editor));
  });

  $effect(() => {
    if (isShown && editor && document.activeElement?.matches('body, header *, [hidden] *'))
      editor.viewport.element?.focus();
  });
</script>

<div class="frame" hidden={!isShown}>
  <div class={['editor', { 'with-text': editor.showsText }]}>
    <div class="row tools" role="toolbar" aria-label="Editing">
      <Tool command={commands.undo} /><Tool command={commands.redo} />
      <hr />
      <Tool command={commands['add-room']} text="Room" /><Tool command={commands['add-note']} text="Note" />
      <Tool command={commands.duplicate} /><Tool command={commands.delete} />
      <hr />
      <Tool command={commands.tidy} text="Tidy" /><Tool command={commands.snap} /><Tool
        command={commands.text}
        text="Text"
      />
      <p class="fill clipped soft">Drag to pan · Shift-drag to select · F1 for keys</p>
      <Tool command={commands['play-here']} text="Play from here" /><Tool
        command={commands['test-play']}
        text="Test play"
        primary
      />
    </div>
    {#key editor}<Outline {editor} />{/key}
    <div class="map"><EditorMap {editor} {commands} {isShown} /></div>
    {#if editor.showsText}
      {#await import('./text/TextPane.svelte') then { default: TextPane }}{#key editor}<TextPane
            {editor}
          />{/key}{/await}
    {/if}
    <Findings {editor} {commands} />
    <Inspector {editor} {commands} />
  </div>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    container: editor / inline-size;
  }
  .editor {
    display: grid;
    flex: 1;
    grid-template:
      'tools tools tools tools' auto
      'outline map text inspector' minmax(0, 1fr)
      'outline findings findings inspector' auto
      / clamp(10.625rem, 15cqw, 20rem) 1fr 0 clamp(15.625rem, 22cqw, 26.25rem);
    min-height: 0;
  }
  .with-text {
    grid-template-columns: clamp(10.625rem, 12cqw, 20rem) 1fr 1fr clamp(15.625rem, 19cqw, 26.25rem);
  }
  @container editor (max-width: 71.875rem) {
    .with-text {
      grid-template:
        'tools tools tools' auto
        'outline map inspector' minmax(0, 5fr)
        'outline text inspector' minmax(0, 4fr)
        'outline findings inspector' auto
        / 10.625rem 1fr 15.625rem;
    }
    .with-text > :global([data-text]) {
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
  }
  .tools {
    grid-area: tools;
    gap: 2px;
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--rule);
    background: var(--panel);
  }
  .tools p {
    padding: 0 0.75rem;
    font-size: 0.75rem;
    text-align: center;
  }
  @container editor (max-width: 65.625rem) {
    .tools p {
      visibility: hidden;
    }
  }
  hr {
    height: 1.125rem;
    margin: 0 0.3125rem;
    border: 0;
    border-left: 1px solid var(--rule);
  }
  .map {
    display: flex;
    grid-area: map;
    flex-direction: column;
  }
  .editor > :global(nav) {
    grid-area: outline;
  }
  .editor > :global([data-text]) {
    grid-area: text;
  }
  .editor > :global(section) {
    grid-area: findings;
  }
  .editor > :global(aside) {
    grid-area: inspector;
  }
  @container editor (max-width: 52rem) {
    .editor {
      grid-template-columns: 8.75rem 1fr 0 13.5rem;
    }
    .with-text {
      grid-template-columns: 8.75rem 1fr 13.5rem;
    }
    .tools :global(button.quiet) {
      gap: 0;
      font-size: 0;
    }
  }
</style>
