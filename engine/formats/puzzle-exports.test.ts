import { expect, test } from 'vitest';
import { Atlas } from '../map/atlas';
import { dungeonOf, sample } from '../testing/helpers';
import { writeDot } from './dot';
import { writeMermaid } from './mermaid';
import { openMap } from './open';
import { writeTrizbort } from './trizbort-writer';

const atlasOf = (name) => new Atlas(dungeonOf(sample(`puzzles/${name}.dungeon`)));
const throughTrizbort = (atlas) =>
  openMap([{ name: 'map.trizbort', bytes: new TextEncoder().encode(writeTrizbort(atlas)) }]).source.dungeon;

test.each([writeDot, writeMermaid])('a diagram says which exits have a condition', (write) => {
  const diagram = write(atlasOf('riddle-tomb'), { palette: 'light', title: true, legend: true });
  expect(diagram.match(/conditional|secret/g)).toEqual(['conditional', 'secret']);
});

test.each([writeDot, writeMermaid])('a diagram lists what a container holds', (write) => {
  expect(write(atlasOf('riddle-tomb'), { palette: 'light', title: true, legend: true })).toMatch(/Tomb.{1,8}crown/);
});

test('Trizbort gets the plain description, darkness that may lift, and people who cannot be taken', () => {
  const { rooms } = throughTrizbort(atlasOf('opera-house'));
  expect(rooms.need('cloakroom').description).toBe('Of a hundred hooks, one is left.');
  expect(rooms.need('bar').dark).toBe(true);
  expect(throughTrizbort(atlasOf('riddle-tomb')).items.need('pedlar').kind).toBe('scenery');
});

test('only a goal that is just a room is an end room', () => {
  const goalAfter = (goal) => throughTrizbort(new Atlas(dungeonOf(`goal: ${goal}\nrooms: { a, b }`))).goal;
  expect([goalAfter('{ reach: b }'), goalAfter('{ reach: b, after: 9 }')]).toEqual([{ reach: ['b'] }, {}]);
});
