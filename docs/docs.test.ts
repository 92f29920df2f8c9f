import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkDungeon } from '../engine/check/check';
import { scoreOf } from '../engine/game/score';
import { jsonSchema } from '../engine/file/schema';
import { dungeonOf, gameOf, typed } from '../engine/testing/helpers';

const read = (file) => readFileSync(file, 'utf8');

test('the published JSON Schema is current', async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot('dungeon.schema.json');
});

test('the example in the file format can be won', () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(read('docs/file-format.md'));
  expect(checkDungeon(dungeonOf(example))).toMatchObject({ winnable: true, problems: [{ code: 'stub' }] });
});

test('the example of puzzles plays as its page says', () => {
  const [example, commands] = [...read('docs/puzzles.md').matchAll(/```\w+\n([^]*?)```/g)].map(([, block]) => block);
  const lines = commands.trim().split('\n');
  const { game } = typed(gameOf(example), ...lines);
  expect([game.status, game.turn, scoreOf(game)]).toEqual(['won', lines.length, 25]);
  expect(typed(gameOf(example), 'look').text).not.toMatch(/down|hatch/);
  expect(typed(gameOf(example), 'move sacks')).toMatchObject({
    text: expect.stringContaining('Hands off'),
    game: { turn: 0 },
  });
  expect(typed(gameOf(example), 'talk to miller').text).toContain('weight');
  expect(typed(gameOf(example), ...lines.slice(0, 5), 'use sacks').text).toContain('off a hatch');
  expect(checkDungeon(dungeonOf(example))).toMatchObject({ winnable: true, problems: [] });
});

test('every class in the diagrams is in the code, with the members shown', () => {
  const files = ['engine', 'renderer'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => path.join(top, file)),
  );
  const code = files
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map(read)
    .join('\n');
  const classes = [...read('docs/architecture.md').matchAll(/class (\w+) \{([^}]*)\}/g)];
  expect(classes.length).toBeGreaterThan(15);
  for (const [, name, members] of classes) {
    const [body] = new RegExp(`^export (class|interface) ${name}\\b[^]*?^}`, 'm').exec(code) ?? [''];
    for (const member of members.match(/^ +\w+/gm))
      expect(body, name).toMatch(new RegExp(`^ {2}(readonly |get |async )?${member.trim()}\\b`, 'm'));
  }
});

test('every link leads to a file', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, link]) => path.join(path.dirname(page), link)),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
