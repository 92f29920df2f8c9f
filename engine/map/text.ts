/** Text broken into lines at one font size. `width` is that of the longest. */
export interface TextBlock {
  readonly lines: readonly string[];
  readonly size: number;
  readonly width: number;
}

/** The distance between lines, in font sizes. */
export const LINE_HEIGHT = 1.2;

const SMALLEST = 3;
const graphemes = new Intl.Segmenter();

const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  if (/[ijlI.,:;' |]/.test(char)) return 0.34;
  if (/[ftr!()[\]/\\-]/.test(char)) return 0.43;
  if (/[mwMW@%]/.test(char)) return 1;
  return /[A-Z&#+<=>~^]/.test(char) ? 0.8 : 0.64;
});

/**
 * The width of a text in font sizes. An export is opened with fonts that cannot be known here, so this errs on the
 * side of the widest common sans-serif.
 */
export function textWidth(text: string): number {
  let width = 0;
  for (const char of text) {
    const code = char.charCodeAt(0);
    if (code < 128) width += ASCII_WIDTHS[code];
    else if (/[\p{Mn}\p{Cf}]/u.test(char)) continue;
    else
      width +=
        code < 0x700
          ? /[\p{Lu}æœжфшщыюм]/u.test(char)
            ? 1.05
            : 0.72
          : /\p{Extended_Pictographic}/u.test(char)
            ? 1.4
            : 1.1;
  }
  return width;
}

function splitWord(word: string, limit: number): string[] {
  const pieces = [''];
  for (const { segment } of graphemes.segment(word)) {
    if (pieces.at(-1) && textWidth(pieces.at(-1) + segment) > limit) pieces.push('');
    pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

/** Breaks a text into lines no wider than `width`, inside a word only where the word alone is too wide. */
export function wrapText(text: string, width: number, size: number): TextBlock {
  const limit = width / size;
  const lines = text
    .trim()
    .split('\n')
    .flatMap((paragraph) => {
      const broken: string[] = [];
      for (const word of paragraph.split(/[\s\p{Cc}]+/u).filter(Boolean)) {
        const joined = `${broken.at(-1)} ${word}`;
        if (broken.length > 0 && textWidth(joined) <= limit) broken[broken.length - 1] = joined;
        else broken.push(...(textWidth(word) > limit ? splitWord(word, limit) : [word]));
      }
      return broken;
    });
  return { lines, size, width: lines.reduce((widest, line) => Math.max(widest, textWidth(line)), 0) * size };
}

/** Wraps and shrinks a text until it fits a box. Only one too long to fit at any legible size is cut short. */
export function fitText(text: string, width: number, height: number, largest: number): TextBlock {
  const flat = text.slice(0, 1000).replace(/\s+/g, ' ');
  const longestWord = flat.split(' ').reduce((widest, word) => Math.max(widest, textWidth(word)), 0);
  // A little smaller reads better than a word cut in two.
  const unbroken = Math.floor((width / longestWord) * 2) / 2;
  for (let size = unbroken >= largest * 0.7 ? Math.min(largest, unbroken) : largest; ; size -= size > 10 ? 1 : 0.5) {
    const block = wrapText(flat, width, size);
    const room = Math.floor(height / (size * LINE_HEIGHT));
    if (block.lines.length <= room) return block;
    if (size <= SMALLEST) return { ...block, lines: [...block.lines.slice(0, room - 1), '…'] };
  }
}
