import colorNames from 'color-name';

/** Whether a text is a colour that a file may hold: a CSS name, or three or six hex digits. */
export function isColor(text: string): boolean {
  return /^#([\da-f]{3}){1,2}$/i.test(text) || Object.hasOwn(colorNames, text.toLowerCase());
}
