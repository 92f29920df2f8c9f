<!-- @component An event's id and the places that name it. The event itself is edited in the text. -->
<script lang="ts">
  import type { Editor } from '../editor.svelte';
  import FormHead from './FormHead.svelte';
  import IdField from './IdField.svelte';
  import InText from './InText.svelte';
  import Uses from './Uses.svelte';

  const { editor, id }: { editor: Editor; id: string } = $props();
  const { command = [], when } = $derived(editor.dungeon.events.need(id));
  const summary = $derived(
    command.map((text) => `“${text}”`).join(' or ') || (when === 'arrive' ? 'Arriving' : 'Any turn'),
  );
</script>

<FormHead {editor} title="Event" />
<InText {editor} label="Set off by" {summary} path={['events', id]} />
<IdField {editor} section="events" {id} />
<Uses {editor} section="events" {id} />
