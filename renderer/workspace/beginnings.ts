import { randomSeed } from '../../engine/combat/dice';
import type { Dungeon } from '../../engine/dungeon/model';
import { titleOf } from '../../engine/dungeon/names';
import { areVersions, sharesRooms } from '../../engine/dungeon/versions';
import { readDungeon, type Source } from '../../engine/file/read';
import { FileError, attempt } from '../../engine/file/file-error';
import { withoutGame } from '../../engine/file/write';
import { copyGame, resumeGame, type Game } from '../../engine/game/game';
import { say, type Paragraph } from '../../engine/language/paragraph';
import { stepsOf } from '../../engine/language/past';
import { startSession } from '../../engine/language/session';
import { dungeonPartOf, writeProgress, type Playthrough } from './autosave-format';
import type { Autosave, Autosaves, Restored } from './autosaves.svelte';
import { carryOver, findMisfit } from './carry-over';
import { refOf, type FileText, type Origin } from './origin';
import { readable } from './storage';
import type { User } from './user';

/** A game that is ready to be played. */
export interface Beginning extends Playthrough {
  /** The dungeon, without any saved game. */
  readonly source: Source;
  readonly origin: Origin;
  /** The autosave that this game takes the place of. Every other one stays. */
  readonly parent?: Autosave;
  /** Set where Continue must give this game even if no move is made in it. */
  readonly keepsAtOnce?: boolean;
  /** What the player is told of how it came to this. */
  readonly notes: readonly Paragraph[];
}

type Filter = (save: Autosave, isThisVersion: boolean) => boolean;

function offeringRestart(news: string): Paragraph {
  return say('aside', `${news} You can `, { text: 'restart', command: 'restart' }, ' instead.');
}

function keptNote({ turn }: Autosave): Paragraph {
  return say('aside', `Your game at turn ${turn} is kept in the list of games.`);
}

/** A game with no history. */
export function beginAt(game: Game, source: Source, origin: Origin): Beginning {
  return { session: startSession(copyGame(source.dungeon, game)), exchanges: [], source, origin, notes: [] };
}

/** A kept game, in the version of the dungeon that it was played in. */
function resumed({ save, ...restored }: Restored, { file, importedFrom }: Origin = {}): Beginning {
  const defeat = save.hasDied ? 'died' : save.hasLost && 'lost';
  const where = defeat ? `This is just before you ${defeat}.` : 'This is where you left off.';
  const isUnderWay = (save.turn > 0 || defeat) && save.status === 'playing';
  return {
    ...restored,
    origin: { file: file ?? save.file, importedFrom: importedFrom?.length ? importedFrom : save.importedFrom },
    parent: save,
    notes: isUnderWay ? [offeringRestart(where)] : [],
  };
}

/** A kept game, moved to a version of its dungeon that it fits. */
function carried(kept: Restored, source: Source, origin: Origin): Beginning {
  const { save, exchanges } = kept;
  const session = carryOver(kept.session, source.dungeon);
  // The old game is used up only if all of it goes on, and not in a look-alike from somewhere else.
  const isWhole = stepsOf(session.past).length === stepsOf(kept.session.past).length;
  const isMoved = isWhole && save.file?.path === origin.file?.path && sharesRooms(kept.source.dungeon, source.dungeon);
  const note = offeringRestart('The dungeon has changed, and your game goes on in it.');
  const notes = isWhole
    ? [note]
    : [note, say('aside', 'Undo reaches less far in this version, so the game is also kept as it was.')];
  return { session, exchanges, source, origin, parent: isMoved ? save : undefined, keepsAtOnce: isMoved, notes };
}

/** A copy of the game of another file, as after a rename or Save As, if it fits. That file keeps its own. */
function borrowed(kept: Restored | undefined, source: Source, origin: Origin): Beginning | undefined {
  if (kept?.save.status !== 'playing' || findMisfit(kept.session.game, source.dungeon)) return undefined;
  const note = offeringRestart(`Your game from ${kept.save.file?.name} goes on here.`);
  return { ...carried(kept, source, origin), notes: [note] };
}

function isSameFile(one: Origin, other: Origin): boolean {
  return one.file !== undefined && one.file.path === other.file?.path;
}

function isSameWork(save: Autosave, played: Dungeon, opened: Dungeon, origin: Origin): boolean {
  if (isSameFile(save, origin))
    return (played.title !== undefined && played.title === opened.title) || sharesRooms(played, opened);
  return areVersions(played, opened);
}

/** The kept games of any version of a dungeon, latest first, each read only when it is come to. */
async function* gamesOf(
  autosaves: Autosaves,
  source: Source,
  origin: Origin,
  isWanted: Filter = () => true,
): AsyncGenerator<Restored, undefined> {
  const { key } = dungeonPartOf(source);
  async function restoreIfOf(save: Autosave): Promise<Restored | undefined> {
    if (save.dungeonKey === key) return autosaves.restore(save, source);
    const mayBeVersion = isSameFile(save, origin) || save.title === titleOf(source.dungeon);
    const played = mayBeVersion ? await autosaves.sourceOf(save) : undefined;
    return played && isSameWork(save, played.dungeon, source.dungeon, origin)
      ? autosaves.restore(save, played)
      : undefined;
  }
  for (const save of autosaves.list.filter((one) => isWanted(one, one.dungeonKey === key))) {
    const [restored] = await readable([restoreIfOf(save)]);
    if (restored) yield restored;
  }
  return undefined;
}

/** The game of a saved file. If it is kept already it is taken up there, with its transcript and undo history. */
async function loaded(autosaves: Autosaves, saved: Source, { importedFrom }: Origin): Promise<Beginning> {
  const source = withoutGame(saved);
  const game = resumeGame(saved.dungeon, randomSeed());
  const { value: latest } = await gamesOf(autosaves, source, {}).next();
  const isLeft = (save: Autosave): boolean => save.status === 'playing' && save.turn > 0;
  const notesBeside = (save?: Autosave): Paragraph[] =>
    latest && latest.save.key !== save?.key && isLeft(latest.save) ? [keptNote(latest.save)] : [];
  const isAlike: Filter = (save, isThisVersion) => isThisVersion && save.turn === game.turn;
  for await (const kept of gamesOf(autosaves, source, {}, isAlike)) {
    if (writeProgress(kept.session.game) === writeProgress(game))
      return { ...resumed(kept), keepsAtOnce: true, notes: notesBeside(kept.save) };
  }
  // The file is the save, so the dungeon's own file is known only from another game of it.
  const origin = { importedFrom, file: latest?.source === source ? latest.save.file : undefined };
  return { ...beginAt(game, source, origin), keepsAtOnce: game.status === 'playing', notes: notesBeside() };
}

/** A kept game that the user picked. It goes on in its dungeon's file as that is `now`, if it fits there. */
export function continuing(kept: Restored, now: FileText | undefined): Beginning {
  const { save, source, session } = kept;
  const present = now && now.text !== source.text && attempt(() => readDungeon(now.text));
  if (!present || present instanceof FileError || present.dungeon.game) return resumed(kept);
  const { file } = now;
  const origin = { file: refOf(file), importedFrom: save.importedFrom };
  if (isSameWork(save, source.dungeon, present.dungeon, origin) && !findMisfit(session.game, present.dungeon))
    return carried(kept, present, origin);
  const note = say('aside', `${file.name} has changed and no longer fits this game, which goes on as it was.`);
  return { ...resumed(kept), notes: [note] };
}

/**
 * The game that opening a playable dungeon gives: the one saved in it, or the latest that is kept for any version of
 * it, or a new one. Where the latest no longer fits the user chooses, and nothing comes of cancelling.
 * `preferred` is the key of a game to take in place of the latest.
 */
export async function beginningFor(
  autosaves: Autosaves,
  user: User,
  source: Source,
  origin: Origin,
  preferred?: string,
): Promise<Beginning | undefined> {
  if (source.dungeon.game) return loaded(autosaves, source, origin);
  const fresh = beginAt(resumeGame(source.dungeon, randomSeed()), source, origin);
  const first = async (isWanted?: Filter): Promise<Restored | undefined> =>
    (await gamesOf(autosaves, source, origin, isWanted).next()).value;
  const isOwn = ({ file }: Autosave): boolean => !file || !origin.file || file.path === origin.file.path;
  const latest = (preferred ? await first(({ key }) => key === preferred) : undefined) ?? (await first(isOwn));
  if (!latest) return borrowed(await first(), source, origin) ?? fresh;
  if (latest.save.status !== 'playing') return fresh;
  if (latest.source === source) return resumed(latest, origin);
  const misfit = findMisfit(latest.session.game, source.dungeon);
  if (!misfit) return carried(latest, source, origin);

  const own = await first((save, isThisVersion) => isThisVersion && isOwn(save));
  if (own?.save.status === 'playing') return { ...resumed(own, origin), keepsAtOnce: true };
  const { room, turn } = latest.save;
  const answer = await user.ask(
    `${titleOf(source.dungeon)} has changed`,
    `Your game (${room}, turn ${turn}) no longer fits it. ${misfit.message.replace(/ Restart the game\.$/, '')}\n\nThat game is kept, with the dungeon as it was, whichever you choose.`,
    ['Start a new game', 'Go on in the old version', 'Cancel'],
  );
  if (answer === 'Start a new game') return { ...fresh, keepsAtOnce: true, notes: [keptNote(latest.save)] };
  return answer === 'Go on in the old version' ? resumed(latest) : undefined;
}
