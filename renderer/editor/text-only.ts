import { hasLid, initialState, type Dungeon, type Item, type Path, type Section } from '../../engine/dungeon/model';
import { capitalize, listed, nameOf } from '../../engine/dungeon/names';

/** A field of an entry that only the text can edit, put into words. */
export interface TextOnlyField {
  readonly key: string;
  readonly label: string;
  readonly summary: string;
}

/** For each table, the fields under which a mention or a problem has no form. */
const TEXT_ONLY: Record<string, readonly unknown[] | undefined> = {
  rooms: ['description', 'dark'],
  items: ['description', 'if', 'holds', 'state', 'key', 'surface', 'keeps'],
  monsters: ['description', 'says'],
  regions: ['wandering'],
};

/** Whether a place in the file can be changed only in the text. */
export function isTextOnly([top, id, field, , part]: Path): boolean {
  if (top === 'events' || top === 'ending') return true;
  if (top === 'goal') return id !== undefined && !['reach', 'carry', 'defeat'].includes(String(id));
  if (top === 'rooms' && field === 'exits') return part === 'if' || part === 'else';
  return TEXT_ONLY[top]?.includes(field) ?? false;
}

function describeContainer(dungeon: Dungeon, item: Item): string {
  const names = (item.holds ?? []).map((id) => nameOf(dungeon, 'items', id));
  return [
    `Holds ${listed(names) || 'nothing'}`,
    hasLid(item) && initialState(item),
    item.key !== undefined && `opened by ${nameOf(dungeon, 'items', item.key)}`,
    item.keeps && 'treasure scores here',
  ]
    .filter(Boolean)
    .join('; ');
}

/** What an entry has, besides its description, that its form cannot edit. */
export function textOnlyFields(dungeon: Dungeon, section: Section, id: string): TextOnlyField[] {
  const item = section === 'items' ? dungeon.items.get(id) : undefined;
  const monster = section === 'monsters' ? dungeon.monsters.get(id) : undefined;
  const wandering = section === 'regions' ? dungeon.regions.get(id)?.wandering : undefined;
  const article = (item ?? monster)?.article;
  const fields: TextOnlyField[] = [];
  const add = (key: string, label: string, summary: string): unknown => fields.push({ key, label, summary });
  if (item?.if) add('if', 'Shines', 'Depends on a condition');
  if (item?.holds) add('holds', item.surface ? 'Surface' : 'Container', describeContainer(dungeon, item));
  if (monster?.says) {
    const moments = Object.entries(monster.says).flatMap(([moment, lines]) => (lines?.length ? moment : []));
    add('says', 'Its own lines', capitalize(listed(moments)) || 'None');
  }
  if (article) add('article', 'Article', capitalize(article));
  if (wandering) {
    const { monsters = dungeon.wandering.monsters, chance = dungeon.wandering.chance } = wandering;
    const names = listed(monsters.map((kind) => nameOf(dungeon, 'monsters', kind)));
    add('wandering', 'Its own wanderers', names ? `${capitalize(names)}, ${chance}% a turn` : 'None');
  }
  return fields;
}
