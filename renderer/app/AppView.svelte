<!-- @component The window: the view in use, the dialogs over it, and all that passes between the app and its host. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { titleOf } from '../../engine/dungeon/names';
  import { version } from '../../package.json';
  import ArenaView from '../arena/ArenaView.svelte';
  import type { HostEvent } from '../host/contract';
  import { host } from '../host/host';
  import PlayView from '../play/PlayView.svelte';
  import GenerateDialog from '../start/GenerateDialog.svelte';
  import StartView from '../start/StartView.svelte';
  import Modal from '../ui/Modal.svelte';
  import SettingsDialog from '../ui/SettingsDialog.svelte';
  import ShellView from '../ui/ShellView.svelte';
  import type { App } from './app.svelte';
  import { commandsOf, menuOf } from './commands';
  import Header from './Header.svelte';
  import { runShortcut } from './keys';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const { app }: { app: App } = $props();
  const { shell, workspace, play, editor, arena, view } = $derived(app);
  const commands = $derived(commandsOf(app));
  const onclose = (): void => (app.dialog = undefined);
  /** The editor is loaded when first shown and then kept, so that its map stays warm. */
  let hasEdited = $state(false);
  let isAskingToClose = false;

  const keeper = $derived(workspace.keeper);
  const title = $derived.by(() => {
    if (view === 'play' && play) return titleOf(play.source.dungeon) + (play.isTest ? ' (test play)' : '');
    const name = keeper?.file?.name ?? (view === 'arena' ? arena?.label : editor && titleOf(editor.dungeon));
    return view === 'start' || !name ? '' : `${keeper?.isUnsaved ? '• ' : ''}${name}`;
  });
  const isEdited = $derived(workspace.isEdited);
  const menu = $derived(JSON.stringify(menuOf(commands)));
  const watched = $derived(keeper?.file?.path);

  $effect.pre(() => void (hasEdited ||= view === 'edit'));
  $effect(() => void (document.title = title ? `${title} – Dungeon` : 'Dungeon'));
  $effect(() => void (view && editor && untrack(() => shell.withdrawRemark())));
  $effect(() => void host.setEdited(isEdited));
  $effect(() => {
    // Building a native menu takes several milliseconds, so it waits for a pause.
    const sections = menu;
    const timer = setTimeout(
      () => void host.setMenu(JSON.parse(sections) as ReturnType<typeof menuOf>),
      view ? 150 : 0,
    );
    return () => clearTimeout(timer);
  });
  $effect(() => {
    host.watch(watched).catch(reportError);
  });

  async function onHostEvent(event: HostEvent): Promise<void> {
    // On macOS a menu command may be what opened this window.
    if (event.type === 'command' || event.type === 'open') await app.start();
    if (event.type === 'command' && shell.questions.length === 0) commands[event.id].run();
    if (event.type === 'open') await app.openPaths(event.paths);
    if (event.type === 'changed') await workspace.lookOutside();
    if (event.type === 'leaving') await workspace.flush();
    if (event.type === 'closing' && !isAskingToClose) {
      isAskingToClose = true;
      const mayClose = await workspace.mayClose().catch((error: unknown) => shell.report(error));
      isAskingToClose = false;
      await host.answerClosing(mayClose === true);
    }
  }

  function ondrop(event: DragEvent): void {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    shell.attempt(async () => app.openFiles(await host.openDropped(files)));
  }

  function ondragover(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  onMount(() => host.listen((event) => shell.attempt(() => onHostEvent(event))));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, commands)} {ondragover} ondropcapture={ondrop} />

<ShellView {shell} />
{#if view}
  <Header {app} {commands} {title} />
  <main>
    {#if view === 'start'}
      <StartView {shell} {workspace} {commands} onopen={(path) => app.openPaths([path])} />
    {:else if view === 'play' && play}
      {#key play}<PlayView {play} game={play.session.game} {shell} />{/key}
    {:else if view === 'arena' && arena}
      <ArenaView {arena} {commands} />
    {/if}
    {#if hasEdited && editor}
      {#await import('../editor/EditorView.svelte') then { default: EditorView }}<EditorView
          {editor}
          {commands}
          isShown={view === 'edit'}
        />{/await}
    {/if}
  </main>
{/if}

{#if app.dialog === 'settings'}
  <SettingsDialog {shell} {onclose} />
{:else if app.dialog === 'palette'}
  <Palette {commands} editor={view === 'edit' ? editor : undefined} {onclose} />
{:else if app.dialog === 'shortcuts'}
  <Shortcuts {commands} isPlaying={view === 'play'} {onclose} />
{:else if app.dialog === 'export'}
  {#await import('../export/ExportDialog.svelte') then { default: ExportDialog }}<ExportDialog
      {shell}
      worker={app.workers.tasks}
      subject={() => workspace.inView()}
      editor={view === 'edit' ? editor : undefined}
      {play}
      ontidy={() => ['deselect', 'tidy'].forEach((id) => commands[id].run())}
      {onclose}
    />{/await}
{:else if app.dialog === 'generate'}
  <GenerateDialog onmake={(recipe, into) => shell.attempt(() => workspace.generate(recipe, into))} {onclose} />
{:else if app.dialog === 'help'}
  {#await import('./Manual.svelte') then { default: Manual }}<Manual {onclose} />{/await}
{:else if app.dialog === 'about'}
  <Modal title="Dungeon {version}" {onclose}>
    <div class="stack">
      <p>Play a typed-command dungeon crawl, draw its map, and export it as a diagram.</p>
      <p class="soft">
        Free software under the MIT licence. Built with Electron, Svelte, Cytoscape.js and CodeMirror. The icons are
        Lucide, and the typefaces are Literata and Inter.
      </p>
    </div>
  </Modal>
{/if}

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
