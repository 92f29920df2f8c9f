/** Control characters, lone surrogates and the overrides that reorder text: what no output should pass on. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text that is safe for a terminal, and for any file that cannot hold a control character. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNSAFE, '\ufffd');
}

/** Text that stays text in XML, SVG and HTML, in an element or a quoted attribute. */
export function escapeXml(text: string): string {
  return printable(text).replace(
    /[&<>"'\n\t]/g,
    (char) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[char] ?? `&#${char.charCodeAt(0)};`,
  );
}
