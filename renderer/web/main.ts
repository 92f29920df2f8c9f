import { mount } from 'svelte';
import { readDungeon } from '../../engine/file/read';
import { layOut } from '../../engine/map/layout/layout';
import { host } from '../host/host';
import { Autosaves } from '../play/autosaves.svelte';
import { Play } from '../play/play.svelte';
import { Shell } from '../ui/shell.svelte';
import '../ui/theme.css';
import './fonts.css';
import WebGame from './WebGame.svelte';

const shell = new Shell();
const autosaves = new Autosaves(shell);
const play = new Play(shell, autosaves, {
  placesOf: async ({ dungeon }) => layOut(dungeon),
  onQuit: () => shell.say('You can close this page. It will remember where you are.'),
});
mount(WebGame, { target: document.body, props: { shell, play } });

shell.attempt(async () => {
  shell.settings = (await host.start()).settings;
  await autosaves
    .load()
    .catch(() => shell.say('This browser keeps nothing for this page. Use Save to keep your game in a file.'));
  await play.begin(readDungeon(JSON.parse(document.getElementById('dungeon')?.textContent ?? '') as string));
});
