import fc from 'fast-check';
import { entriesOf, isList, renderText, spelt } from '../file/plain';
import { SCHEMA } from '../file/schema';
import { toJson } from '../dungeon/escape';

const PLAIN = { step: '  ', json: false };
const TEXT_KEYS = ['title', 'intro', 'name', 'description', 'label', 'text'];
/** The opening of a block of text, and its lines. */
const BLOCKS = [
  ['|', ['one', '# not a comment']],
  ['>-', ['one', '', '  two  ']],
  ['|+', ['kept', '', '']],
  ['>+', ['kept']],
  ['|2', ['  deep', 'shallow']],
  ['>2-', [' deep']],
  ['|+2', ['', ' deep', '']],
  ['|', []],
  ['|+', ['']],
];
/** Keys that say no more than their absence does. */
const IDLE = {
  '': [
    ['notes', null],
    ['doors', { entries: [] }],
    ['rules', 'classic'],
    ['goal', null],
    ['regions', []],
  ],
  rooms: [
    ['level', 0],
    ['items', []],
    ['monsters', [null]],
    ['exits', null],
    ['name', null],
    ['dark', false],
  ],
};

const spaces = (count) => ' '.repeat(Math.max(0, count));
const isVacant = (value) => value === null || (!isList(value) && value.entries?.length === 0);
const scalar = (value) => ({ kind: 'scalar', style: 'quoted', value });
const braces = (size) => ({ kind: 'mapping', members: Array(size).fill({ key: scalar('key') }) });
const brackets = (...values) => ({ kind: 'list', members: values.map((value) => ({ value })) });
/** One of each layout that a value with several spellings may be asked to follow. */
const LAYOUTS = [
  scalar('a, b'),
  braces(1),
  brackets(),
  brackets(braces(2)),
  brackets(scalar('a'), braces(2)),
  brackets(braces(1), braces(1)),
];

/** Spells one value in YAML, making every choice of style by the next of some numbers. Zeros give the plainest. */
class Stylist {
  /** Each has the `path` of the innermost member that it is part of, and `endsLine` if it ends that member's last line. */
  comments = [];
  #turn = 0;
  /** The indent of the key of a block of text that has just ended. */
  #blockUnder;

  constructor(numbers) {
    this.numbers = numbers;
  }

  pick(...options) {
    const [round, at] = [Math.floor(this.#turn / this.numbers.length), this.#turn++ % this.numbers.length];
    return options[(this.numbers[at] >> (round % 8)) % options.length];
  }

  oneIn(count) {
    return this.pick(...Array(count - 1).fill(false), true);
  }

  comment(path, endsLine = false, gap = ' ') {
    const mark = `<note ${this.comments.length}>`;
    this.comments.push({ mark, path, endsLine });
    return `#${gap}${mark}${this.pick('', '', ', a: [b]', ' "', ' ')}`;
  }

  /** What may end a line. A `#` with no space after it is only a comment after a quote or a bracket. */
  beside(path, endsLine, line = '') {
    if (!this.oneIn(3)) return this.pick('', '', '', '  ');
    return (
      this.pick(' ', '  ', '\t') + this.comment(path, endsLine, /^ *["[].*["\]]$/.test(line) ? this.pick('', ' ') : ' ')
    );
  }

  /** Blank lines and comments, each after a line break. */
  filler(path, indent) {
    let lines = '';
    for (let count = this.pick(0, 0, 0, 1, 1, 2); count > 0; count--) {
      if (this.oneIn(3)) {
        lines += `\n${this.#blockUnder === undefined ? spaces(this.pick(0, 0, 9)) : ''}`;
        continue;
      }
      lines += `\n${spaces(Math.min(this.#blockUnder ?? Infinity, this.pick(indent, indent + 2, 0, indent + 9)))}`;
      lines += this.comment(path, false, this.pick(' ', ''));
      this.#blockUnder = undefined;
    }
    return lines;
  }

  /** A single value. It may run on to a line indented by `indent`, if that is given. */
  scalar(value, inBrackets, indent, path) {
    if (typeof value !== 'string') return this.pick(`${value}`, `${value}`, `"${value}"`);
    const single = /^[ -~]*$/.test(value) ? `'${value.replaceAll("'", "''")}'` : toJson(value);
    const plain =
      value === 'null' && this.hasNullId && !path?.some(({ key }) => key === 'text' || key === 'command')
        ? value
        : renderText(value, PLAIN, inBrackets);
    const line = this.pick(plain, plain, toJson(value), single);
    return indent !== undefined && this.oneIn(3) ? line.replace(/(?<=\w) (?=\w)/, `\n${spaces(indent)}`) : line;
  }

  key(key, path, inBrackets) {
    if (key === 'null' && path.length === 1) return key;
    const isExit = path.at(-1)?.key === 'exits' && path.length === 3;
    return this.scalar(isExit && key === 'north' ? this.pick(key, 'N') : key, inBrackets);
  }

  /** A member in any of its spellings. `isRespelt` marks the step to one that is not laid out in the usual way. */
  member(key, child, path, step) {
    const [usual, chosen] = [spelt(child), spelt(child, this.pick(undefined, undefined, ...LAYOUTS))];
    const isRespelt = child?.like && JSON.stringify(usual) !== JSON.stringify(chosen);
    return [key, chosen, [...path, { ...step, isRespelt }]];
  }

  members(value, path) {
    if (isList(value)) return value.map((element, index) => this.member(undefined, element, path, { index }));
    const isRecord = !('table' in value || value.orderedBy);
    const entries = [...entriesOf(value)];
    const idle = (path.length === 0 ? IDLE[''] : path.length === 2 && path[0].key === 'rooms' ? IDLE.rooms : []).filter(
      ([key]) => !entries.some(([present]) => present === key) && this.oneIn(5),
    );
    entries.push(...idle);
    if (isRecord && this.oneIn(4)) entries.reverse();
    return entries.map(([key, child]) => this.member(key, child, path, { key, isField: isRecord }));
  }

  /** White space inside brackets. */
  gap(path, indent, tall, after = '') {
    if (!tall || this.oneIn(4)) return this.pick(' ', ' ', '');
    return `${this.beside(path, false, after)}${this.filler(path, indent)}\n${spaces(indent + this.pick(0, 0, 2))}`;
  }

  flow(value, path, indent, inList = false) {
    if (value === null) return '~';
    if (typeof value !== 'object') return this.scalar(value, true, indent, path);
    const tall = this.oneIn(2);
    const members = this.members(value, path);
    const parts = members.map(([key, child, inner], index) => {
      if (key === undefined) return this.flow(child, inner, indent, true);
      const typed = this.pick('', '', '', '', '? ') + this.key(key, path, true);
      const mayBeBare =
        'table' in value || (path.at(-1)?.key === 'exits' && value.orderedBy && index === members.length - 1);
      if (isVacant(child) && this.oneIn(2)) return mayBeBare ? typed : `${typed}: `;
      const space = this.gap(inner, indent, tall && this.oneIn(4)) || (typed.endsWith('"') ? '' : ' ');
      const beforeColon = this.oneIn(9) ? this.gap(inner, indent, tall) : '';
      return `${typed}${beforeColon}:${space}${this.flow(child, inner, indent)}`;
    });
    const [open, close] = isList(value) ? '[]' : '{}';
    if (inList && parts.length === 1 && /^[?\w ]+:/.test(parts[0]) && this.oneIn(2)) return parts[0];
    const lines = parts.map((part, index) => {
      if (index === parts.length - 1 && !this.oneIn(3))
        return part + this.gap(path, indent, tall, part.endsWith(']') ? part : '');
      return `${part}${this.oneIn(9) ? this.gap(path, indent, tall) : ''},${this.gap(path, indent, tall)}`;
    });
    return open + this.gap(path, indent, tall) + lines.join('') + close;
  }

  /** What follows a colon or a dash at `indent`. `mayShare` lets a collection begin on the same line. */
  block(value, path, indent, mayShare) {
    const deeper = indent + this.pick(2, 2, 4, 1);
    const below = (column) => `${this.beside(path, false)}${this.filler(path, column)}\n${spaces(column)}`;
    if (value === null) return this.pick('', ' ~') + this.beside(path, true);
    if (typeof value === 'string' && TEXT_KEYS.includes(path.at(-1).key) && path.at(-1).isField && this.oneIn(3)) {
      const [header, lines] = this.pick(...BLOCKS);
      const opening = `${this.oneIn(6) ? below(deeper) : ' '}${header}${this.beside(path, true)}`;
      this.#blockUnder = indent;
      return opening + lines.map((line) => `\n${line && spaces(indent + 2)}${line}`).join('');
    }
    const size = typeof value !== 'object' ? 0 : (isList(value) ? value : entriesOf(value)).length;
    if (size > 0 && !this.oneIn(3)) {
      if (mayShare && !this.oneIn(3)) return ` ${this.lines(value, path, indent + 2)}`;
      const column = isList(value) && !mayShare && this.oneIn(3) ? indent : deeper;
      return below(column) + this.lines(value, path, column);
    }
    if (isVacant(value) && this.oneIn(2)) return this.beside(path, true);
    const lead = this.oneIn(6) ? below(deeper) : ' ';
    const splits = !['description', 'ending', 'reach', 'meet', 'hit', 'miss', 'die'].includes(path.at(-1).key);
    const isWords = splits && isList(value) && size > 0 && value.every((word) => /^[a-m]+$/.test(word ?? ''));
    const typed =
      typeof value !== 'object'
        ? this.scalar(value, false, deeper, path)
        : isWords && this.oneIn(2)
          ? value.join(', ')
          : this.flow(value, path, deeper);
    return lead + typed + this.beside(path, true, typed);
  }

  /** A collection laid out by indentation, without the indent of its first line. */
  lines(value, path, indent) {
    const parts = this.members(value, path).map(([key, child, inner], index) => {
      const lead = index === 0 ? '' : `${this.filler(path, indent)}\n${spaces(indent)}`;
      this.#blockUnder = undefined;
      if (key === undefined) return `${lead}-${this.block(child, inner, indent, true)}`;
      const typed = this.key(key, path, false);
      if (!this.oneIn(7)) return `${lead}${typed}${this.pick('', '', ' ')}:${this.block(child, inner, indent, false)}`;
      const isBlock = /^[a-z]+$/.test(typed) && typed !== 'null' && this.oneIn(4);
      const isAlone = isVacant(child) && this.oneIn(2);
      const question = isBlock
        ? `? |-${this.beside(inner, isAlone)}\n${spaces(indent + 2)}${typed}`
        : `? ${typed}${this.beside(inner, isAlone)}`;
      if (isBlock) this.#blockUnder = indent;
      if (isAlone) return lead + question;
      const between = this.filler(inner, indent);
      this.#blockUnder = undefined;
      return `${lead}${question}${between}\n${spaces(indent)}:${this.block(child, inner, indent, true)}`;
    });
    return parts.join('');
  }

  document(root) {
    this.hasNullId = root.entries.some(([, section]) => section.table?.has('null'));
    const opening = this.pick('', '', '---', '%YAML 1.2\n---');
    const head = `${this.filler([], 0)}\n${opening && `${opening}${this.beside([], false)}${this.filler([], 0)}\n`}`;
    const indent = this.pick(0, 0, 0, 2);
    const body =
      root.entries.length === 0 && !this.oneIn(3)
        ? this.pick('', '', '~', 'null', '[]') + this.beside([], false)
        : root.entries.length === 0 || this.oneIn(4)
          ? this.flow(root, [], indent) + this.beside([], false)
          : this.lines(root, [], indent);
    const tail = this.filler([], indent) + this.pick('', '', '\n...', '\n---');
    this.#blockUnder = 0;
    const text = (head + spaces(indent) + body + tail + this.filler([], 0)).slice(1) + this.pick('\n', '\n', '');
    return this.pick('', '', '\ufeff') + text.replaceAll('\n', this.pick('\n', '\n', '\r\n', '\r'));
  }
}

/** A function that spells a dungeon in any mixture of YAML's styles, with numbered comments wherever they may stand. */
export const anyStyle = fc
  .array(fc.noBias(fc.nat(0xffff)), { minLength: 1, maxLength: 150, size: 'max' })
  .map((numbers) =>
    Object.assign(
      (dungeon) => {
        const stylist = new Stylist(numbers);
        return { text: stylist.document(SCHEMA[dungeon.rules].write(dungeon)), comments: stylist.comments };
      },
      { toString: () => `style ${numbers}` },
    ),
  );
