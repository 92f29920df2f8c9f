import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record, redo, undo } from '../dungeon/history';
import { anyEdit } from '../testing/arbitraries';
import { dungeonOf, sample } from '../testing/helpers';
import { withFormat } from './format-line';
import { textOf, withText } from './revision';

const WELL = sample('old-well.dungeon');

test('any run of edits and typing, undone, restores the original bytes, and redone, the last', () => {
  const typing = fc.tuple(fc.nat(), fc.constantFrom('x', ' ', '\n', '# note\n', ': '));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.oneof(anyEdit, anyEdit, typing), fc.constantFrom(undefined, 'drag')), { maxLength: 15 }),
      (steps) => {
        let history = { present: withText(undefined, WELL) };
        for (const [step, gesture] of steps) {
          const { present } = history;
          const text = textOf(present);
          if (Array.isArray(step))
            history = record(
              history,
              withText(present, text.slice(0, step[0] % text.length) + step[1] + text.slice(step[0] % text.length)),
              gesture,
            );
          else if (!present.refused) history = record(history, { ...present, dungeon: step(present.dungeon) }, gesture);
          const { refused, dungeon, source } = history.present;
          if (!refused) expect(dungeonOf(textOf(history.present))).toEqual(withFormat(dungeon, source.dungeon));
        }
        const last = textOf(history.present);
        const undone = steps.reduce(undo, history);
        expect(textOf(undone.present)).toBe(WELL);
        expect(textOf(steps.reduce(redo, undone).present)).toBe(last);
      },
    ),
  );
});

test('text that cannot be read is kept, with the last good dungeon', () => {
  const good = withText(undefined, WELL);
  const bad = withText(good, `${WELL}oops`);
  expect([textOf(bad), bad.dungeon, bad.refused.diagnostics.length]).toEqual([`${WELL}oops`, good.dungeon, 1]);
});
