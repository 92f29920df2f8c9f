import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CELL } from '../../engine/map/metrics';

export const SAMPLES = path.resolve('engine/testing/samples');
export const WELL = readFileSync(path.join(SAMPLES, 'old-well.dungeon'), 'utf8');

/** Uses the app as a person does, the same way under either host. The hosts add `choose` and `saveVia`. */
export class Driver {
  page;
  errors = [];

  constructor(readonly folder) {}

  attach(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** Writes a file in the test's own folder. */
  file(name, contents) {
    const file = path.join(this.folder, name);
    if (contents !== undefined) writeFileSync(file, contents);
    return file;
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.inspector.getByLabel(name, { exact: true }).and(this.page.locator('input, textarea, select'));
  }

  get inspector() {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get prompt() {
    return this.page.getByRole('textbox', { name: 'Command' });
  }

  get reply() {
    return this.page.locator('.exchange').last();
  }

  get map() {
    return this.page.getByRole('application', { name: 'Map' });
  }

  get outline() {
    return this.page.getByRole('navigation', { name: 'Outline' }).getByRole('option');
  }

  get problems() {
    return this.page.getByRole('list', { name: 'Problems' });
  }

  async show(view) {
    await this.button(view, this.page.getByRole('navigation', { name: 'Views' })).click();
    if (view === 'Edit') await this.drawn();
  }

  async drawn() {
    await expect(this.map).toHaveAttribute('aria-busy', 'false');
  }

  async open(...files) {
    await this.choose(files, () => this.button('Open…', this.page.locator('header')).click());
  }

  async play(text, name = 'game.dungeon') {
    await this.open(this.file(name, text));
    await expect(this.prompt).toBeVisible();
  }

  async edit(text, name = 'map.dungeon') {
    await this.play(text, name);
    await this.show('Edit');
  }

  async type(...lines) {
    for (const line of lines) {
      await this.prompt.fill(line);
      await this.prompt.press('Enter');
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Types over the selected text and presses Enter. */
  async enter(text) {
    await this.page.keyboard.type(text);
    await this.keys('Enter');
  }

  /** Picks from a field's list of matches. */
  async pick(label, typed, option = typed) {
    await this.field(label).fill(typed);
    await this.inspector.getByRole('option', { name: option }).first().click();
  }

  /** Where a cell of a map is in the window, moved by some pixels of the drawing. */
  async at([column, row], [dx, dy] = [0, 0], map = this.map) {
    const [x, y, zoom] = (await map.getAttribute('data-view')).split(' ').map(Number);
    const box = await map.boundingBox();
    return [
      box.x + box.width / 2 + (column * CELL[0] + dx - x) * zoom,
      box.y + box.height / 2 + (row * CELL[1] + dy - y) * zoom,
    ];
  }

  async click(cell, offset, options) {
    await this.page.mouse.click(...(await this.at(cell, offset)), options);
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Hovers a room and drags one of its compass handles to a cell. */
  async dragHandle(cell, way, toCell, offset) {
    await this.page.mouse.move(...(await this.at(cell)), { steps: 2 });
    const { x, y, width, height } = await this.page.locator(`[data-handle=${way}]`).boundingBox();
    await this.drag([x + width / 2, y + height / 2], await this.at(toCell, offset));
  }

  /** The document's text, by way of Save As. */
  async savedText() {
    return readFileSync(await this.saveVia('copy.dungeon', () => this.keys('Mod+Shift+S')), 'utf8');
  }
}
