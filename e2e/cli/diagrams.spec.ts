import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { dungeon, lacks } from '../support/cli';
import { expect, test } from '../support/test';

const AWKWARD = 'e2e/fixtures/awkward.dungeon';

function exported(folder, input, name) {
  expect(dungeon(['export', input, path.join(folder, name)])).toMatchObject({ status: 0, stderr: '' });
  return path.join(folder, name);
}

for (const input of [AWKWARD, 'dungeons/the-drowned-bell.dungeon']) {
  test(`in Chromium, all of ${path.basename(input)} is inside the picture and each name inside its box`, async ({
    page,
    folder,
  }) => {
    await page.goto(`file://${exported(folder, input, 'map.svg')}`);
    const { rooms, spills } = await page.evaluate(() => {
      const spillsFrom = (frame, parts) => {
        const outer = frame.getBoundingClientRect();
        return [...parts].filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return left < outer.left || right > outer.right || top < outer.top || bottom > outer.bottom;
        });
      };
      const boxes = [...document.querySelectorAll('.room')];
      const all = spillsFrom(
        document.documentElement,
        document.querySelectorAll('svg > g :is(text, path, rect, circle), script, parsererror'),
      );
      return {
        rooms: boxes.length,
        spills: [...all, ...boxes.flatMap((room) => spillsFrom(room.firstChild, room.querySelectorAll('text')))].map(
          ({ outerHTML }) => outerHTML,
        ),
      };
    });
    expect([rooms > 4, spills, await page.evaluate('window.hacked')]).toEqual([true, [], undefined]);
  });
}

test('rsvg-convert draws the same picture as Chromium, with no ink between a name and its box', async ({
  page,
  folder,
}) => {
  test.skip(lacks('rsvg-convert'));
  const file = exported(folder, AWKWARD, 'map.svg');
  await page.goto(`file://${file}`);
  const boxes = await page
    .locator('.room > rect')
    .evaluateAll((rects) => rects.map((rect) => rect.getBoundingClientRect().toJSON()));
  const pictures = [readFileSync(file), execFileSync('rsvg-convert', [file])].map(
    (bytes, n) => `data:image/${n ? 'png' : 'svg+xml'};base64,${bytes.toString('base64')}`,
  );
  await page.goto('about:blank');
  const { sizes, differing, inked } = await page.evaluate(
    async ([sources, rooms]) => {
      const [chromium, rsvg] = await Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height);
        }),
      );
      const isInk = (x, y) => rsvg.data[(Math.round(y) * rsvg.width + Math.round(x)) * 4] < 110;
      return {
        sizes: [chromium, rsvg].map(({ width, height }) => [width, height]),
        differing:
          chromium.data.filter((value, n) => Math.abs(value - rsvg.data[n]) > 100).length / chromium.data.length,
        inked: rooms.filter(({ left, right, top }) =>
          Array.from({ length: 50 }, (_, n) => top + 12 + n).some((y) => isInk(left + 3, y) || isInk(right - 4, y)),
        ).length,
      };
    },
    [pictures, boxes],
  );
  expect([sizes[0], inked]).toEqual([sizes[1], 0]);
  expect(differing).toBeLessThan(0.01);
});

test('Graphviz takes the DOT, and its text stays text', ({ folder }) => {
  test.skip(lacks('dot'));
  const svg = execFileSync('dot', ['-Tsvg', exported(folder, AWKWARD, 'map.dot')], { encoding: 'utf8' });
  expect(svg).toContain('&lt;b&gt;&amp;amp; | \\N `tick`');
  expect(svg.match(/class="edge"/g)).toHaveLength(6);
});

test('Mermaid takes the flowchart, and its text stays text', async ({ page, folder }) => {
  await page.addScriptTag({ path: 'node_modules/mermaid/dist/mermaid.min.js' });
  const render = (text) =>
    page.evaluate(
      async (source) => void (document.body.innerHTML = (await window.mermaid.render(`m${source.length}`, source)).svg),
      text,
    );
  await render(readFileSync(exported(folder, AWKWARD, 'map.mmd'), 'utf8'));
  await expect(
    page.locator('.node').filter({ hasText: /<script>window.hacked ?= 1<\/script><b>&amp; \| \\N ?`tick`/ }),
  ).not.toHaveCount(0);
  await expect(page.locator('svg')).toContainText('a "]) --> <u>label</u>');
  await render(readFileSync(exported(folder, 'dungeons/the-drowned-bell.dungeon', 'bell.mmd'), 'utf8'));
  await expect(page.locator('svg')).toContainText('Bell Pit');
});
