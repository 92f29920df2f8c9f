/** Words that stand for a command, which a view may make clickable. */
export interface Link {
  readonly text: string;
  readonly command: string;
}

/** What a paragraph is, which decides how a view sets it. */
export type Tone = 'title' | 'room' | 'story' | 'plain' | 'good' | 'bad' | 'aside' | 'dice' | 'table' | 'command';

/** One paragraph of output. Always text, never markup. */
export interface Paragraph {
  readonly tone: Tone;
  readonly parts: readonly (string | Link)[];
}

/** A paragraph of these parts. */
export function say(tone: Tone, ...parts: (string | Link)[]): Paragraph {
  return { tone, parts };
}

/** An author's text, a paragraph for each of its lines; none when it is blank. */
export function tell(text: string | undefined): Paragraph[] {
  return (text ?? '').split('\n').flatMap((line) => (line.trim() ? say('story', line.trim()) : []));
}

/** Puts commas and a last word between the groups of parts. */
export function joined(groups: readonly (string | Link)[][], last = 'and'): (string | Link)[] {
  return groups.flatMap((group, index) =>
    index === 0 ? group : [index < groups.length - 1 ? ', ' : ` ${last} `, ...group],
  );
}

/** Paragraphs as lines of plain text. */
export function plainText(paragraphs: readonly Paragraph[]): string {
  const lines = paragraphs.map(({ tone, parts }, index) => {
    const text = parts.map((part) => (typeof part === 'string' ? part : part.text)).join('');
    if (tone === 'command') return `\n> ${text}`;
    return tone === 'room' && index > 0 && paragraphs[index - 1].tone !== 'command' ? `\n${text}` : text;
  });
  return lines.join('\n');
}
