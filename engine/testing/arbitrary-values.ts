import fc from 'fast-check';
import { fold } from '../dungeon/names';

const AWKWARD = [
  'no',
  'null',
  '~',
  '12',
  '007',
  '1e3',
  '__proto__',
  'constructor',
  'a: b',
  'x #1',
  '- x',
  '[a]',
  '"q"',
  "it's",
  '*x',
  '&y',
  '|',
  '>',
  '?',
  '---',
  'café',
  '洞窟',
  ' lead',
  'trail ',
  'a, b',
  'two\nlines',
  'para\n\nnext',
  'end\n',
  '\t',
];

export const anyText = fc
  .oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.lorem({ maxCount: 60 }),
    fc.array(fc.constantFrom(...AWKWARD, 'a long word or two'), { maxLength: 30 }).map((parts) => parts.join(' ')),
  )
  .map((text) => text.normalize());
export const anyId = anyText.map((text) => fold(fold(text.slice(0, 40).toWellFormed()))).filter(Boolean);
export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
export const few = (arbitrary) => fc.array(arbitrary, { maxLength: 3 });
export const within = ([min, max]) => fc.integer({ min, max });
export const plain = (model) => fc.record(model, { noNullPrototype: true });
/** A list with something in it, or nothing. */
export const several = (arbitrary) => maybe(fc.array(arbitrary, { minLength: 1, maxLength: 3 }));
