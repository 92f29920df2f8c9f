<!-- @component The form for the dungeon as a whole, shown while nothing is selected. -->
<script lang="ts">
  import { RANGES, RULES } from '../../../engine/combat/rules';
  import { RULE_NAMES, type Dungeon } from '../../../engine/dungeon/model';
  import { capitalize, listed, nameOf } from '../../../engine/dungeon/names';
  import { isBlank } from '../../../engine/dungeon/puzzles';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import StatFields from '../../ui/StatFields.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Editor } from '../editor.svelte';
  import InText from './InText.svelte';
  import ListField from './ListField.svelte';
  import ReferenceField from './ReferenceField.svelte';
  import { switchRules } from './switch-rules';

  const { editor }: { editor: Editor } = $props();
  const dungeon = $derived(editor.dungeon);
  const { reach = [], carry = [], defeat = [], ...otherParts } = $derived(dungeon.goal);
  const winners = $derived(dungeon.events.rows().flatMap(([id, { end }]) => (end === 'won' ? id : [])));

  function withGoal(
    before: Dungeon,
    part: 'reach' | 'carry' | 'defeat',
    how: (ids: readonly string[]) => readonly string[],
  ): Dungeon {
    const ids = [...new Set(how(before.goal[part] ?? []))];
    return { ...before, goal: { ...before.goal, [part]: ids.length > 0 ? ids : undefined } };
  }

  function type(changes: Partial<Dungeon>, gesture = Object.keys(changes).join()): void {
    editor.edit((before) => ({ ...before, ...changes }), { gesture });
  }
</script>

<h2 class="caption">Dungeon</h2>
<TextField label="Title" value={dungeon.title} onchange={(title) => type({ title })} />
<TextField label="Author" value={dungeon.author} onchange={(author) => type({ author })} />
<TextField label="Intro" rows={3} value={dungeon.intro} onchange={(intro) => type({ intro })} />
{#if typeof dungeon.ending === 'object'}
  <InText {editor} label="Ending" path={['ending']} />
{:else}
  <TextField label="Ending" rows={2} value={dungeon.ending} onchange={(ending) => type({ ending })} />
{/if}
<SelectField
  label="Rules"
  value={dungeon.rules}
  options={RULE_NAMES.map((name) => [name, capitalize(name)])}
  onchange={(rules) => switchRules(editor, rules)}
/>
<ReferenceField
  {editor}
  section="rooms"
  label="Start"
  placeholder="The first room"
  value={dungeon.start}
  set={(before, start) => ({ ...before, start })}
/>

<h2 class="caption">Goal</h2>
{#if reach.length > 1}
  <InText
    {editor}
    label="Reach"
    summary={listed(
      reach.map((id) => nameOf(dungeon, 'rooms', id)),
      'or',
    )}
    path={['goal', 'reach']}
  />
{:else}
  <ReferenceField
    {editor}
    section="rooms"
    label="Reach"
    value={reach.at(0)}
    set={(before, room) => withGoal(before, 'reach', () => (room === undefined ? [] : [room]))}
  />
{/if}
<ListField
  {editor}
  section="items"
  label="Carry"
  ids={carry}
  change={(before, how) => withGoal(before, 'carry', how)}
/>
<ListField
  {editor}
  section="monsters"
  label="Defeat"
  ids={defeat}
  change={(before, how) => withGoal(before, 'defeat', how)}
/>
{#if !isBlank(otherParts)}
  <InText {editor} label="Also needed" summary="A further condition" path={['goal']} />
{/if}
{#if winners.length > 0}
  <InText {editor} label="Won by an event" summary={listed(winners, 'or')} path={['events', winners[0]]} />
{/if}

<h2 class="caption">Player</h2>
<StatFields
  rules={dungeon.rules}
  stats={dungeon.player}
  usual={RULES[dungeon.rules].player}
  onchange={(stat, value) => type({ player: { ...dungeon.player, [stat]: value } }, `player ${stat}`)}
/>
<ListField
  {editor}
  section="items"
  label="Starting items"
  ids={dungeon.player.items}
  change={(before, how) => ({ ...before, player: { ...before.player, items: how(before.player.items) } })}
/>

<h2 class="caption">Wanderers</h2>
<ListField
  {editor}
  section="monsters"
  label="Wandering monsters"
  ids={dungeon.wandering.monsters}
  change={(before, how) => ({
    ...before,
    wandering: { ...before.wandering, monsters: how(before.wandering.monsters) },
  })}
/>
<NumberField
  label="Chance each turn, in percent"
  value={dungeon.wandering.chance}
  range={RANGES.chance}
  fractions
  onchange={(chance) => type({ wandering: { ...dungeon.wandering, chance } })}
/>

{#if dungeon.game}
  <h2 class="caption">Saved game</h2>
  <p class="soft">This file holds a game at turn {dungeon.game.turn}. Changing the rules discards it.</p>
  <button onclick={() => editor.edit((before) => ({ ...before, game: undefined }))}>Discard the saved game</button>
{/if}
