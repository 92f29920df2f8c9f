import { readFileSync, writeFileSync } from 'node:fs';
import { dungeon } from '../support/cli';
import { expect, test } from '../support/test';

const SAMPLES = [
  [
    'A game',
    'play dungeons/the-lamplighters-cellar.dungeon --seed 2',
    'get snuffer\ne. n\nget all\ns then ladder\nattack\nfight\nget all\nstatus',
  ],
  [
    'A puzzle',
    'play engine/testing/samples/puzzles/riddle-tomb.dungeon --seed 1',
    'get coin. n\nsay echo\nn\ntalk to pedlar\nask him about the tomb\nbuy key\nsearch\ne\nopen chest\ntake all',
  ],
  ['A duel', 'duel engine/testing/samples/monster.txt 1 3 --seed 5'],
  ['Its exact odds', 'duel engine/testing/samples/monster.txt 0 1 --odds'],
  [
    'Refused commands',
    'play dungeons/wolfsgate.dungeon --seed 1',
    'nroth\nget hachet\noops hatchet\nwest\nget carts\nattack',
  ],
  ['A refused file', 'play engine/testing/samples/broken/misspelt-direction.dungeon'],
];

test('the sample transcripts are true', () => {
  const sections = SAMPLES.map(([title, line, input]) => {
    const { stdout, stderr } = dungeon(line.split(' '), input);
    return `## ${title}\n\n\`\`\`text\n$ dungeon ${line}\n${stdout}${stderr}\`\`\`\n`;
  });
  const page = `# Sample transcripts\n\n${sections.join('\n')}`;
  if (process.env.REWRITE_TRANSCRIPTS) writeFileSync('docs/transcripts.md', page);
  expect(readFileSync('docs/transcripts.md', 'utf8')).toBe(page);
});

test('Mermaid takes every diagram of the architecture', async ({ page }) => {
  await page.addScriptTag({ path: 'node_modules/mermaid/dist/mermaid.min.js' });
  const diagrams = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/```mermaid\n([^]*?)```/g)].map(
    ([, text]) => text,
  );
  expect(diagrams.length).toBeGreaterThan(8);
  for (const text of diagrams)
    expect(await page.evaluate((source) => window.mermaid.parse(source), text)).toHaveProperty('diagramType');
});
