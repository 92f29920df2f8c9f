import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { EditError } from '../../engine/edits/edit-error';
import { readDungeon } from '../../engine/file/read';
import { stepsOf } from '../../engine/language/past';
import { sample } from '../../engine/testing/helpers';
import { writeProgress } from './autosave-format';
import { Autosaves } from './autosaves.svelte';
import { AppWindow, Machine, settle } from './testing/machine';

const ROAD = sample('faults/progress.dungeon');
const SHIPPED = readDungeon(ROAD.replace('Long Road', 'Shipped Road'));
const IMPORTED = sample('lighthouse.trizbort');
const PATHS = ['road', 'road', 'road', 'other', 'save', 'map.trizbort'];
const LINES = ['e', 'e', 'w', 'get hat', 'drop hat', 'wait', 'wait', 'undo', 'restart', 'look'];

/** What the user has made and not given up, worked out from what they did and answered, and not from the workspace. */
class Ledger {
  /** Each game as it was last left, by its progress, with what had been said in it and could be undone. */
  games = new Map();
  /** For each open document, the text that it can be had back as. None for one that exists nowhere else. */
  baselines = new Map();
  /** The texts of unsaved documents whose windows crashed. */
  orphans = [];
  /** The documents that were imported. */
  imports = new Set();
  #count = 0;

  unique() {
    return `v${++this.#count}`;
  }

  isUnsaved(document) {
    return document !== undefined && document.text !== this.baselines.get(document);
  }

  owe({ session, exchanges }) {
    const said = JSON.stringify(exchanges.findLast(([first]) => first.tone === 'command'));
    this.games.set(writeProgress(session.game), { said, undos: stepsOf(session.past).length });
  }
}

const isPlaying = ({ workspace, play }) => workspace.view === 'play' && !play.isTest;
const edit = ({ window, ledger }) => window.document && window.edit({ author: ledger.unique() });

/** Each is given one window and some random choices. One that makes an unsaved document returns `'unsaved'`. */
const ACTIONS = {
  async open({ window, machine, path }) {
    if (machine.disk.has(path)) await window.open(path);
    return path === 'map.trizbort' && 'unsaved';
  },
  openShipped: ({ window }) => window.workspace.openSource(SHIPPED),
  create: ({ window }) => window.workspace.createDungeon(),
  async generate({ window, n, flag }) {
    await window.workspace.generate({ rooms: 3, levels: 1, difficulty: 'easy', seed: n }, flag ? 'edit' : 'play');
    return flag && 'unsaved';
  },
  show: ({ window, n }) => window.workspace.show(['start', 'play', 'play', 'edit'][n % 4]),
  testPlay: ({ window }) => window.workspace.testPlay()?.submit('wait'),
  async play({ window, ledger, n }) {
    if (!isPlaying(window)) return;
    const before = window.game;
    await window.type(LINES[n % LINES.length]);
    if (window.game === before) return;
    ledger.games.delete(writeProgress(before));
    ledger.owe(window.play);
  },
  async crashWhileAutosaving({ window, machine, ledger, n }) {
    if (isPlaying(window) && !window.workspace.isEdited) {
      const before = writeProgress(window.game);
      window.writesLeft = n % 3;
      await window.type('wait');
      // The turn may or may not have been kept. If it was not, the one before it must be.
      if (
        (await keptGames(machine)).some(({ session }) => writeProgress(session.game) === writeProgress(window.game))
      ) {
        ledger.games.delete(before);
        ledger.owe(window.play);
      }
    }
    window.crash();
  },
  async request({ window, n }) {
    window.chosen = 'save';
    if (window.workspace.view === 'play') await window.type(['save', 'load', 'quit'][n % 3]);
  },
  resume: ({ window, n }) => window.saves.length > 0 && window.workspace.resume(window.saves[n % window.saves.length]),
  async forget({ window, machine, ledger, n }) {
    await window.workspace.show('start');
    const kept = await keptGames(machine);
    const { save, session } = kept[n % kept.length] ?? {};
    if (save) await window.workspace.games.forget(save);
    if (window.asked.at(-1)?.answer === 'Forget') ledger.games.delete(writeProgress(session.game));
  },
  edit,
  undo: ({ window }) => window.document?.undo(),
  save: ({ window, flag }) => window.workspace.editor.keeper?.save(flag),
  async editOutside({ window, machine, ledger, path, n, flag }) {
    if (path === 'map.trizbort' || !machine.disk.has(path)) return;
    const text = machine.disk.get(path);
    if (n % 4 === 0) machine.disk.delete(path);
    else
      machine.disk.set(
        path,
        `${n % 2 === 1 ? text.replace(/gate\w*/g, `gate${ledger.unique()}`) : text}# ${ledger.unique()}\n`,
      );
    if (flag) await window.workspace.lookOutside();
  },
  async recover({ window }) {
    await window.workspace.drafts.refresh();
    const [leftover] = window.workspace.drafts.leftovers;
    if (leftover) await window.workspace.recover(leftover);
    return 'recovered';
  },
  close: ({ window }) => window.close(),
  crash: ({ window }) => window.crash(),
};

const anyStep = fc.record({
  action: fc.constantFrom(
    ...Object.keys(ACTIONS),
    'open',
    'open',
    'edit',
    'editOutside',
    'resume',
    ...Array(6).fill('play'),
  ),
  tab: fc.constantFrom(0, 0, 0, 1),
  path: fc.constantFrom(...PATHS),
  n: fc.nat(59).map((n) => (n * 7) % 60),
  flag: fc.boolean(),
  typesMeanwhile: fc.constantFrom(false, false, false, true),
  answers: fc.array(fc.nat(5), { minLength: 4, maxLength: 4 }),
});

/** Every game that a fresh look at the storage can give back. */
async function keptGames({ storage }) {
  const autosaves = new Autosaves({
    recall: async (key) => storage.get(key),
    keptKeys: async () => [...storage.keys()],
  });
  await autosaves.refresh();
  return Promise.all(autosaves.list.map(async (save) => autosaves.restore(save, await autosaves.sourceOf(save))));
}

function noteRecovery(ledger, document) {
  const index = ledger.orphans.indexOf(document?.text);
  if (index >= 0) ledger.orphans.splice(index, 1);
}

/** Takes one step in a window, and fails if its document was replaced without the user's word. */
async function take(step, window, machine, ledger) {
  const { document } = window;
  const file = window.workspace.editor.keeper?.file?.path;
  const answers = [...step.answers];
  Object.assign(window, { asked: [], written: [], chosen: step.path === 'save' ? undefined : step.path });
  // A file that the user picks is one that they agree to replace, unless it is the source of this very document.
  if (step.path === 'map.trizbort' && !ledger.imports.has(document)) window.chosen = undefined;
  // Once the answers run out, questions are dismissed.
  window.answer = (question) => question.answers[answers.shift() % question.answers.length];
  window.meanwhile = step.typesMeanwhile ? () => edit({ window, ledger }) : undefined;

  const before = document?.text;
  const outcome = await (async () => ACTIONS[step.action]({ ...step, window, machine, ledger }))().catch((error) => {
    if (!(error instanceof EditError)) throw error;
  });
  await settle();

  const saved = window.written.findLast((text) => !/^game:/m.test(text) || text === document?.text);
  const isReloaded =
    step.action !== 'undo' && document && document.text !== before && document.text === machine.disk.get(file);
  if (saved !== undefined) ledger.baselines.set(document, saved);
  else if (isReloaded) {
    if (before !== ledger.baselines.get(document)) expect(window.asked.map(({ answer }) => answer)).toContain('Reload');
    ledger.baselines.set(document, document.text);
  }
  const isGone = file !== undefined && !machine.disk.has(file);
  if (step.action.startsWith('crash')) {
    if (ledger.isUnsaved(document) || (isGone && machine.drafts().includes(document.text)))
      ledger.orphans.push(document.text);
  } else if (document && (window.isDead || window.document !== document)) {
    const isGivenUp = window.asked.some(({ title, answer }) => !/game/.test(title) && answer === 'Don’t save');
    const isSafe = window.written.includes(document.text) || !(isGone || ledger.isUnsaved(document));
    expect(isSafe || isGivenUp || machine.disk.get(file) === document.text, 'the document was given up').toBe(true);
  }
  if (window.document !== document) {
    if (outcome === 'recovered') noteRecovery(ledger, window.document);
    else if (outcome !== 'unsaved') ledger.baselines.set(window.document, window.document.text);
    else if (step.action === 'open') ledger.imports.add(window.document);
  }
}

async function expectNothingLost(windows, machine, ledger) {
  const kept = await keptGames(machine);
  for (const [progress, { said, undos }] of ledger.games) {
    const alike = kept.filter(({ session }) => writeProgress(session.game) === progress);
    expect(alike, `a game is kept:\n${progress}`).not.toEqual([]);
    const isWhole = ({ exchanges, session }) =>
      exchanges.some((exchange) => JSON.stringify(exchange) === said) && stepsOf(session.past).length >= undos;
    expect(alike.some(isWhole), 'with its transcript and undo history').toBe(true);
  }
  const documents = windows.flatMap(({ document }) => document ?? []);
  const owed = [...ledger.orphans, ...documents.filter((one) => ledger.isUnsaved(one)).map(({ text }) => text)];
  const drafts = machine.drafts();
  for (const text of owed) expect([...drafts, ...machine.disk.values()], 'unsaved work has a draft').toContain(text);
  const unsaved = windows.filter(({ workspace }) => workspace.isEdited).map(({ document }) => document.text);
  for (const text of drafts) expect([...ledger.orphans, ...unsaved], 'no other draft is left').toContain(text);
  // This machine's stamp of a file is its text.
  for (const { document, workspace } of windows.filter((one) => one.workspace.editor.keeper?.file))
    if (!workspace.isEdited)
      expect(document.text, 'what counts as saved is the file').toBe(workspace.editor.keeper.file.stamp);
  expect(machine.disk.get('map.trizbort')).toBe(IMPORTED);
  for (const { errors } of windows) expect(errors.filter((error) => !(error instanceof EditError))).toEqual([]);
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('whatever two windows do, no game or unsaved edit is replaced unless the user said so or can get it back', async () => {
  vi.useFakeTimers();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 40, size: 'max' }), async (steps) => {
      let seeds = 0;
      vi.spyOn(Math, 'random').mockImplementation(() => ++seeds / 4096);
      const [machine, ledger] = [new Machine(), new Ledger()];
      machine.disk.set('road', ROAD).set('other', ROAD.replace('Long', 'Other')).set('map.trizbort', IMPORTED);
      const windows = [await machine.launch('road'), await machine.launch()];
      ledger.baselines.set(windows[0].document, ROAD);
      for (const step of steps) {
        await take(step, windows[step.tab], machine, ledger);
        if (windows[step.tab].isDead) {
          windows[step.tab] = new AppWindow(machine).answering('Keep mine');
          await windows[step.tab].workspace.start([]);
          noteRecovery(ledger, windows[step.tab].document);
          await settle();
        }
        await expectNothingLost(windows, machine, ledger);
      }
    }),
  );
});
