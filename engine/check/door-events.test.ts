import { expect, test } from 'vitest';
import { dungeonOf, sample } from '../testing/helpers';
import { findLooseEnds } from './loose-ends';

const warningsIn = (text) => findLooseEnds(dungeonOf(text)).filter(({ code }) => code === 'door-event');
const warnings = (door, event, exit = '', others = '') =>
  warningsIn(`
items: { key: { kind: key }, pin:, box: { holds: [], state: closed } }
doors: { gate: { ${door} } }
rooms:
  hall: { items: [key, pin, box], exits: { east: { to: yard, door: gate, ${exit} }, north: shed } }
  yard: { exits: { west: { to: hall, door: gate } } }
  shed:
events: { it: { ${event} }, ${others} }`);

test('the warning names the way round the event, and both cures', () => {
  expect(warnings('state: closed', 'command: [kick gate, open gate]')).toEqual([
    {
      severity: 'warning',
      code: 'door-event',
      message: expect.stringMatching(/"open gate", but going east from Hall opens the gate.*no key.*on "east"/),
      path: ['events', 'it', 'command', 1],
      room: 'hall',
    },
  ]);
});

test.each([
  ['key: key', 'command: [unlock gate, open gate]'],
  ['key: key', 'command: unlock gate with key'],
  ['state: closed', 'command: open gate with pin'],
  ['state: closed', 'command: open gate', 'if: { carry: pin }'],
  ['state: closed', 'command: open gate', 'if: { carry: ghost }', 'lost: { command: west, room: nowhere }'],
  ['state: locked', 'command: open gate', '', 'pick: { command: wave pin, set: { gate: closed } }'],
  ['state: open', 'command: open gate', '', 'slam: { set: { gate: closed } }'],
])('a door with { %s } is walked through past { %s }', (...parts) => expect(warnings(...parts)).toHaveLength(1));

test.each([
  ['state: locked', 'command: [open gate, unlock gate], set: { gate: open }'],
  ['state: open', 'command: open gate'],
  ['state: closed', 'command: [unlock gate, close gate, open box, open sesame]'],
  ['key: key', 'command: unlock gate with pin'],
  ['state: closed', 'command: open gate, room: shed'],
  ['state: closed', 'command: [open gate, east], room: hall'],
  ['state: closed', 'command: open gate', '', 'bump: { command: e, room: hall }'],
  ['state: closed', 'command: open gate', 'if: { open: gate }, else: Shut.'],
  ['state: closed', 'command: open gate', 'if: { done: it }, else: Shut.'],
  ['state: closed', 'command: open gate, if: { not: { carry: pin } }', 'if: { carry: pin }, else: Shut.'],
])('a door with { %s } is no way round { %s }', (...parts) => expect(warnings(...parts)).toEqual([]));

test.each(['opera-house', 'bird-and-rod', 'riddle-tomb'])('%s has no such event', (name) =>
  expect(warningsIn(sample(`puzzles/${name}.dungeon`))).toEqual([]),
);
