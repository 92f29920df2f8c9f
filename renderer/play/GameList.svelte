<!-- @component The games that are kept: the latest of each dungeon, with its earlier and finished ones folded under it. -->
<script lang="ts" module>
  import type { Status } from '../../engine/dungeon/model';

  /** What the list shows of a game. */
  export interface ListedGame {
    readonly key: string;
    readonly title: string;
    readonly room: string;
    readonly turn: number;
    readonly status: Status;
    readonly time: number;
    readonly file?: { readonly path: string; readonly name: string };
  }
</script>

<script lang="ts" generics="Game extends ListedGame">
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../../engine/dungeon/names';

  interface Props {
    /** Latest first. */
    games: readonly Game[];
    /** Shows every game from the start. */
    isUnfolded?: boolean;
    onresume: (game: Game) => void;
    onforget: (game: Game) => void;
  }
  const { games, isUnfolded = false, onresume, onforget }: Props = $props();
  const MOST_DUNGEONS = 3;
  const ENDINGS = { won: 'Won', lost: 'Lost', dead: 'Died' };
  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let showsAll = $derived(isUnfolded);
  const groups = $derived.by(() => {
    const byDungeon = new Map<string, Game[]>();
    for (const game of games) {
      const dungeon = `${game.file?.path} ${game.title}`;
      byDungeon.set(dungeon, [...(byDungeon.get(dungeon) ?? []), game]);
    }
    return [...byDungeon.values()];
  });
  const shown = $derived(showsAll ? groups : groups.slice(0, MOST_DUNGEONS).map(([latest]) => [latest]));
  const folded = $derived(games.length - shown.flat().length);
</script>

<section class="stack" aria-label="Games in progress">
  {#each shown as group, place (group[0].key)}
    <ul>
      {#each group as game, age (game.key)}
        {const verb = $derived(game.status === 'playing' ? 'Continue' : 'Revisit')}
        {const name = $derived(age === 0 ? game.title : `${game.title} from turn ${game.turn}`)}
        <li class="row">
          <button
            class={{ primary: place + age === 0 && game.status === 'playing' }}
            aria-label="{verb} {name}"
            onclick={() => onresume(game)}
          >
            <Play />{verb}
          </button>
          <p class="fill clipped" title={game.file?.path}>
            {#if age === 0}<b>{game.title}</b>{/if}
            <span class="soft">{game.status === 'playing' ? game.room : ENDINGS[game.status]}, turn {game.turn}</span>
          </p>
          <small class="soft clipped">
            {[game.file?.name, game.time > 0 && WHEN.format(game.time)].filter(Boolean).join(' · ')}
          </small>
          <button class="quiet" title="Forget this game" aria-label="Forget {name}" onclick={() => onforget(game)}>
            <X />
          </button>
        </li>
      {/each}
    </ul>
  {/each}
  {#if folded > 0}
    <p><button class="link soft" onclick={() => (showsAll = true)}>Show {counted(folded, 'more game')}</button></p>
  {/if}
</section>

<style>
  ul {
    padding: 0.25rem 0.625rem;
    border: 1px solid var(--rule);
    border-radius: 0.625rem;
    background: var(--panel);
  }
  li {
    gap: 0.875rem;
    padding: 0.25rem 0;
  }
  b {
    margin-right: 0.5rem;
    font: 600 1rem var(--serif);
  }
  small {
    flex: none;
    max-width: 35%;
  }
</style>
