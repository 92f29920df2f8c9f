import { findUnfinished, needsOnlyRestart, requirePlayable } from '../../engine/check/unfinished';
import { decode } from '../../engine/file/decode';
import { readDungeon, type Source } from '../../engine/file/read';
import { naming } from '../../engine/file/file-error';
import { withoutGame, writeSave } from '../../engine/file/write';
import { printable } from '../../engine/dungeon/escape';
import { withProgress } from '../../engine/game/game';
import { plainText, say } from '../../engine/language/paragraph';
import type { FileRef } from '../host/contract';
import { fileNameOf } from '../host/file-names';
import type { Play } from '../play/play.svelte';
import { pathsOf, type Origin } from './origin';
import type { Services } from './services';
import type { User } from './user';

const GAME_FILES = { label: 'Saved games', extensions: ['dungeon'] };

/** Offers to restart a saved game that no longer fits its dungeon. Returns what to play, if anything. */
export async function mendSave(user: User, source: Source): Promise<Source | undefined> {
  const problems = findUnfinished(source.dungeon);
  if (!needsOnlyRestart(problems)) return source;
  const answer = await user.ask('This saved game cannot go on', problems[0].message, ['Restart', 'Cancel']);
  return answer === 'Restart' ? withoutGame(source) : undefined;
}

/** Asks where to save a game. Resolves to whether it was saved. */
export async function saveGame(services: Services, play: Play): Promise<boolean> {
  const { source, session } = play;
  const data = writeSave(session.game, source);
  await services.requireReadBack(data, withProgress(session.game));
  const name = `${fileNameOf(source.dungeon)}-save`;
  const pieces = [{ suffix: '', data }];
  const file = await services.host.saveAs({ ...GAME_FILES, title: 'Save game', name, pieces, isGame: true });
  play.print([say('aside', file ? `Saved to ${file.name}.` : 'Not saved.')]);
  return file !== undefined;
}

/** Asks for a saved game or a dungeon. One that cannot be played is refused. */
export async function chooseGame({ host, user }: Services): Promise<{ source: Source; file: FileRef } | undefined> {
  const [file] = await host.open({ ...GAME_FILES, title: 'Load game' }, false);
  const read = file && naming(file.name, () => readDungeon(decode(file.bytes)));
  const source = read && (await mendSave(user, read));
  return source && { source: naming(file.name, () => requirePlayable(source)), file };
}

/** Asks where to save all that has been said. */
export async function saveTranscript({ host }: Services, play: Play, origin: Origin): Promise<void> {
  const pieces = [{ suffix: '', data: printable(`${plainText(play.exchanges.flat())}\n`) }];
  const name = `${fileNameOf(play.source.dungeon)}-transcript`;
  const dialog = { title: 'Save transcript', label: 'Text', extensions: ['txt'] };
  const file = await host.saveAs({ ...dialog, name, pieces, spare: pathsOf(origin) });
  if (file) play.print([say('aside', `The transcript is saved in ${file.name}.`)]);
}
