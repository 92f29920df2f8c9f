import { createStore, get, keys, promisifyRequest } from 'idb-keyval';
import { checkSize } from '../../engine/file/decode';
import { attempt, FileError } from '../../engine/file/file-error';
import { FIRST_CONFIGURATION, USUAL_SETTINGS, changeSettings, readSettings } from '../../engine/file/settings';
import type { FileDialog, FileRef, Host, HostEvent, OpenedFile } from './contract';

const CONFIGURATION = 'configuration';

const store = createStore('keyval-store', 'keyval');

/** Commits at once, since a page that is closing never sees the answer on which a transaction would commit itself. */
function keep(key: string, text: string | undefined): Promise<void> {
  return store('readwrite', (texts) => {
    if (text === undefined) texts.delete(key);
    else texts.put(text, key);
    texts.transaction.commit();
    return promisifyRequest(texts.transaction);
  });
}

function listen(listener: (event: HostEvent) => void): void {
  const leave = (): void => listener({ type: 'leaving' });
  addEventListener('focus', () => listener({ type: 'changed' }));
  addEventListener('beforeunload', leave);
  // A phone ends a hidden page with no further event.
  addEventListener('visibilitychange', () => document.hidden && leave());
}

function refOf(name: string): FileRef {
  return { path: name, name, stamp: '' };
}

async function readFile(file: File): Promise<OpenedFile> {
  checkSize(file.size, file.name);
  return { ...refOf(file.name), bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function refuseToRead(): Promise<never> {
  throw new Error('A browser can read a file only when you choose it. Use Open.');
}

function chooseFiles({ extensions }: FileDialog, multiple: boolean): Promise<File[]> {
  const accept = extensions.map((extension) => `.${extension}`).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, accept });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve(Array.from(input.files ?? [])));
    input.click();
  });
}

function download(name: string, data: string | Uint8Array): FileRef {
  const href = URL.createObjectURL(new Blob([data as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return refOf(name);
}

function print(html: string): undefined {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.src = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  frame.addEventListener('load', () => {
    frame.contentWindow?.addEventListener('afterprint', () => frame.remove());
    frame.contentWindow?.print();
    URL.revokeObjectURL(frame.src);
  });
  document.body.append(frame);
}

/** The host for a plain browser: files come from its chooser and leave as downloads, and the rest stays in the browser. */
export function browserHost(): Host {
  let isEdited = false;
  addEventListener('beforeunload', (event) => isEdited && event.preventDefault());
  const configuration = async (): Promise<string> => (await get<string>(CONFIGURATION, store)) ?? FIRST_CONFIGURATION;
  const ignore = async (): Promise<void> => {};
  return {
    isDesktop: false,
    async start() {
      // A browser may deny storage to a page opened from disk. The game still plays.
      const text = await configuration().catch(() => FIRST_CONFIGURATION);
      const settings = attempt(() => readSettings(text));
      return { settings: settings instanceof FileError ? USUAL_SETTINGS : settings, files: [], troubles: [] };
    },
    open: async (dialog, many) => Promise.all((await chooseFiles(dialog, many)).map(readFile)),
    openDropped: (files) => Promise.all(files.map(readFile)),
    read: refuseToRead,
    reread: refuseToRead,
    recent: async () => [],
    save: async ({ name }, text) => ({ saved: download(name, text) }),
    saveAs: async ({ name, extensions, pieces }) =>
      pieces.map(({ suffix, data }) => download(`${name}${suffix}.${extensions[0]}`, data))[0],
    printToPdf: async (html) => print(html),
    changeSettings: async (changes) => keep(CONFIGURATION, changeSettings(await configuration(), changes)),
    keep: async (key, text) => keep(key, text),
    recall: async (key) => get<string>(key, store),
    keptKeys: async () => keys<string>(store),
    async setEdited(edited) {
      isEdited = edited;
    },
    watch: ignore,
    setMenu: ignore,
    answerClosing: ignore,
    listen,
  };
}
