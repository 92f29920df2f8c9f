/** Control characters, lone surrogates and the overrides that reorder text: what no output should pass on. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** YAML, which reads JSON too, takes the last three as line breaks or a byte-order mark. */
const UNSAFE_IN_JSON = new RegExp(`${UNSAFE.source}|[\\u2028\\u2029\\ufeff]`, 'gu');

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

/** A value as JSON in which everything unsafe is an escape, so that it reads back the same and prints harmlessly. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE_IN_JSON,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
