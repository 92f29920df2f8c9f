import { titleOf } from '../dungeon/names';
import type { Source } from '../file/read';
import { escapeXml } from '../dungeon/escape';

/** Puts a dungeon into the built page that plays it. It travels as a JSON string with no `<`, so it cannot end its element. */
export function writeWebPage(template: string, source: Source): string {
  const data = JSON.stringify(source.text).replaceAll('<', '\\u003c');
  const parts: Record<string, string> = { TITLE: escapeXml(titleOf(source.dungeon)), DUNGEON: data };
  return template.replace(/<!--(TITLE|DUNGEON)-->/g, (_, name: string) => parts[name]);
}
