<!-- @component The live list of what is wrong. A problem jumps to its place, and may offer a fix. -->
<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { applyFix } from '../../../engine/check/fixes';
  import type { Diagnostic } from '../../../engine/file/file-error';
  import type { Finding } from '../../work/jobs';
  import type { Editor } from '../editor.svelte';
  import { ofPath, ofRooms } from '../selection';
  import { isTextOnly } from '../text-only';
  import { footnoteOf } from './verdict';

  const { editor }: { editor: Editor } = $props();
  const MOST = 100;
  const refused = $derived(editor.document.revision.refused);
  const report = $derived(editor.analysis.report.value);
  const rows = $derived<readonly (Diagnostic & Partial<Finding>)[]>(refused?.diagnostics ?? report?.findings ?? []);
  const count = $derived(refused?.diagnostics.length ?? report?.count ?? 0);
  const footnote = $derived(report ? footnoteOf(report) : 'Checking…');

  function show(row: Diagnostic & Partial<Finding>): void {
    const { path, room } = row;
    const isInText = !path || isTextOnly(path);
    if (path) editor.show(path[0] !== 'rooms' && !isInText && room !== undefined ? ofRooms([room]) : ofPath(path));
    if (isInText || editor.showsText) editor.showInText(row);
  }
</script>

<ul aria-label="Problems">
  <!-- A row is replaced when its problem is, so a press on one fix cannot end as a click on another. -->
  {#each rows.slice(0, MOST) as row, index (`${index} ${row.message}`)}
    {const { fix } = $derived(row)}
    <li class="row">
      {#if row.severity === 'warning'}<TriangleAlert aria-label="Warning" color="var(--accent)" />{:else}<CircleX
          aria-label="Error"
          color="var(--bad)"
        />{/if}
      <button class="link fill" title={row.code} onclick={() => show(row)}>{row.message}</button>
      {#if fix}<button data-once onclick={() => editor.edit((dungeon) => applyFix(dungeon, fix))}>
          {fix.label}
        </button>{/if}
      <button class="quiet" title="Show in the text" onclick={() => editor.showInText(row)}>line {row.line}</button>
    </li>
  {/each}
  {#if count > MOST}<li class="soft">and {(count - MOST).toLocaleString('en')} more</li>{/if}
  {#if footnote && !refused}<li class="soft">{footnote}</li>{/if}
</ul>

<style>
  li {
    gap: 0.5rem;
    padding: 2px 0;
  }
  li .link {
    flex: 1;
    text-decoration: none;
  }
  li button:not(.link) {
    padding: 1px 0.5rem;
    font-size: 0.75rem;
  }
</style>
