import { requirePlayable } from '../../engine/check/unfinished';
import { randomSeed } from '../../engine/combat/dice';
import type { Source } from '../../engine/file/read';
import { FileError, naming } from '../../engine/file/file-error';
import { withoutGame, writeSave } from '../../engine/file/write';
import { containersOf } from '../../engine/game/containment';
import { contentsOf, foesOf, itemsIn, playerOf, resumeGame, withProgress, type Game } from '../../engine/game/game';
import { visibleExits } from '../../engine/game/perception';
import { scoreOf } from '../../engine/game/score';
import { complete } from '../../engine/language/complete';
import type { Request, Session } from '../../engine/language/conversation';
import { describeOpening } from '../../engine/language/describe';
import { plainText, say, type Paragraph } from '../../engine/language/paragraph';
import { respond, startSession } from '../../engine/language/session';
import { DiskError, requireGameSlot, writeSafely } from '../disk';
import { openFiles, openPlayable, requireFree, writeDungeonFile } from './sources';
import { openInput, write, writeJson } from './terminal';

/** The options of `dungeon play`. */
export interface PlayOptions {
  readonly seed?: number;
  readonly json?: boolean;
  readonly restart?: boolean;
}

function summary(game: Game, text: string): object {
  const { turn, room, inventory, status, seed, weapon = null, armor = null } = game;
  const { health, attack, defense } = playerOf(game);
  return {
    text,
    turn,
    room,
    health,
    attack,
    defense,
    weapon,
    armor,
    inventory,
    items: itemsIn(game),
    monsters: foesOf(game),
    exits: visibleExits(game).map(({ ways }) => ways[0]),
    done: Object.fromEntries(game.fired.rows().flatMap(([id, { times }]) => (times > 0 ? [[id, times]] : []))),
    contents: Object.fromEntries([...containersOf(game.dungeon)].map((id) => [id, contentsOf(game, id)])),
    score: scoreOf(game),
    status,
    seed,
  };
}

/** A game at the terminal: the session, and the file that it is saved over. */
class TerminalGame {
  session: Session;
  readonly transcript: Paragraph[] = [];
  #saved: Game;

  constructor(
    private source: Source,
    private readonly seed: number,
  ) {
    this.#saved = resumeGame(source.dungeon, seed);
    this.session = startSession(this.#saved);
  }

  get hasUnsavedProgress(): boolean {
    return this.session.game !== this.#saved && this.session.game.status === 'playing';
  }

  /** A file that fails is told of like any other refusal, and the game goes on. */
  async fulfil({ type, path: typed }: Request): Promise<Paragraph[]> {
    if (type === 'quit') return [say('plain', 'Farewell.')];
    const path = typed.replace(/^(["'])(.*)\1$/, '$2');
    if (!path)
      return [say('plain', `Give a path, as in "${type} my-game.${type === 'transcript' ? 'txt' : 'dungeon'}".`)];
    try {
      if (type === 'load') return await this.#load(path);
      await (type === 'save' ? this.#save(path) : this.#saveTranscript(path));
      return [say('plain', `Saved to ${path}.`)];
    } catch (error) {
      if (error instanceof DiskError || error instanceof FileError) return [say('bad', error.message)];
      throw error;
    }
  }

  async #save(path: string): Promise<void> {
    const { game } = this.session;
    await requireGameSlot(path, game.dungeon);
    await writeDungeonFile(path, writeSave(game, this.source), withProgress(game));
    this.#saved = game;
  }

  async #saveTranscript(path: string): Promise<void> {
    requireFree(path, false, 'Choose another name.');
    await writeSafely(path, `${plainText(this.transcript)}\n`);
  }

  async #load(path: string): Promise<Paragraph[]> {
    this.source = await openPlayable(path);
    this.#saved = resumeGame(this.source.dungeon, this.seed);
    this.session = { ...startSession(this.#saved), brief: this.session.brief, showDice: this.session.showDice };
    return describeOpening(this.#saved);
  }
}

/** `dungeon play`: answers each line of standard input. */
export async function play(file: string, { seed = randomSeed(), json, restart }: PlayOptions): Promise<void> {
  const { source } = await openFiles([file]);
  const game = new TerminalGame(
    naming(file, () => requirePlayable(restart ? withoutGame(source) : source)),
    seed,
  );
  const input = openInput((line) => complete(game.session.game, line));
  const isPerson = process.stdin.isTTY && process.stdout.isTTY && !json;
  const show = (paragraphs: readonly Paragraph[], command?: string): Promise<void> => {
    const echoed = command === undefined ? paragraphs : [say('command', command), ...paragraphs];
    for (const paragraph of echoed) game.transcript.push(paragraph);
    return json
      ? writeJson(summary(game.session.game, plainText(paragraphs)))
      : write(`${plainText(isPerson ? paragraphs : echoed)}\n`);
  };
  await show(describeOpening(game.session.game));
  for (let line: string | undefined; (line = await input.ask(json ? '' : '\n> ')) !== undefined;) {
    const { session, output, request } = respond(game.session, line);
    game.session = session;
    if (request?.type === 'quit' && isPerson && game.hasUnsavedProgress) {
      if (!/^y/i.test((await input.ask('Quit without saving? (y/n) ')) ?? 'y')) continue;
    }
    await show([...output, ...(request ? await game.fulfil(request) : [])], line);
    if (request?.type === 'quit') break;
  }
  input.close();
}
