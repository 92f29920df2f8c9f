import { RULES } from '../combat/rules';
import { isDirection, wayName } from '../dungeon/directions';
import { ITEM_STAT, hasLid, isFixed, thing, type Dungeon, type Thing } from '../dungeon/model';
import { capitalize, listed, nameOf } from '../dungeon/names';
import { copiesWithin } from '../game/containment';
import { isMet, textOf } from '../game/evaluate';
import { contentsOf, foesOf, gainFrom, lockState, slotOf, type Game } from '../game/game';
import { visibleExits } from '../game/perception';
import { inOrOn, some, tally, the, theThingIs, agreeing } from './nouns';
import { joined, say, tell, type Link, type Paragraph } from './paragraph';

/** "attack 60", "heals 6", "worth 50"; nothing for an item with no number. */
export function itemStat(dungeon: Dungeon, id: string): string | undefined {
  const item = dungeon.items.need(id);
  const stat = ITEM_STAT[item.kind];
  if (!stat || item[stat] === undefined) return undefined;
  const word = { attack: RULES[dungeon.rules].attackName, defense: 'defense', heal: 'heals', value: 'worth' }[stat];
  return `${word} ${item[stat]}`;
}

/** Links to items, counted and with their articles. What cannot be taken is examined. */
export function itemLinks(dungeon: Dungeon, items: readonly string[], verb: string): (string | Link)[] {
  return joined(
    tally(items).map(([id, count]) => {
      const [lead, text] = some(dungeon, 'items', id, count);
      return [
        lead,
        { text, command: `${isFixed(dungeon.items.need(id)) ? 'examine' : verb} ${nameOf(dungeon, 'items', id)}` },
      ];
    }),
  );
}

/** What lies directly in an open container, in a sentence. Nothing if it is empty. */
function listWithin(game: Game, container: string): Paragraph[] {
  const { dungeon } = game;
  const contents = contentsOf(game, container);
  const where = `${capitalize(inOrOn(dungeon, container))} ${the(dungeon, 'items', container)}`;
  return contents.length > 0 ? [say('plain', `${where} you see `, ...itemLinks(dungeon, contents, 'get'), '.')] : [];
}

/** What is in each open container among some items, and in those that they hold. */
export function listContents(game: Game, items: readonly string[]): Paragraph[] {
  const containers = new Set(copiesWithin(game, items, 'open').flatMap(({ container }) => container ?? []));
  return [...containers].flatMap((container) => listWithin(game, container));
}

/** A look into a container: its lid, or what it holds. Nothing for any other thing. */
export function describeContents(game: Game, subject: Thing): Paragraph[] {
  const { dungeon } = game;
  if (subject.section !== 'items' || !dungeon.items.need(subject.id).holds) return [];
  const state = lockState(game, subject);
  if (state !== 'open') return [say('plain', `${theThingIs(dungeon, subject)} ${state}.`)];
  if (contentsOf(game, subject.id).length > 0) return listContents(game, [subject.id]);
  const where = `${inOrOn(dungeon, subject.id)} ${the(dungeon, 'items', subject.id)}`;
  const isLidded = hasLid(dungeon.items.need(subject.id));
  return [say('plain', isLidded ? `${theThingIs(dungeon, subject)} open and empty.` : `There is nothing ${where}.`)];
}

function notesOn(game: Game, id: string): string[] {
  const item = game.dungeon.items.need(id);
  return [
    id === game.weapon && 'in hand',
    id === game.armor && 'worn',
    item.kind === 'light' && item.if && (isMet(game, item.if) ? 'shining' : 'not shining'),
    hasLid(item) && lockState(game, thing('items', id)),
    itemStat(game.dungeon, id),
  ].filter((note) => typeof note === 'string');
}

/** What the player carries, and what is inside that. */
export function describeInventory(game: Game): Paragraph[] {
  const { dungeon, inventory } = game;
  if (inventory.length === 0) return [say('plain', 'You are carrying nothing.')];
  const groups = tally(inventory).map(([id, count]) => {
    const notes = notesOn(game, id);
    return [
      ...itemLinks(dungeon, new Array<string>(count).fill(id), 'examine'),
      notes.length > 0 ? ` (${notes.join(', ')})` : '',
    ];
  });
  return [say('plain', 'You are carrying ', ...joined(groups), '.'), ...listContents(game, inventory)];
}

function describeItem(game: Game, id: string): Paragraph[] {
  const { dungeon } = game;
  const item = dungeon.items.need(id);
  const stat = itemStat(dungeon, id);
  const isSpareGear = slotOf(dungeon, id) && id !== game.weapon && id !== game.armor;
  const comparison = isSpareGear ? `, ${gainFrom(game, id) > 0 ? '' : 'no '}better than what you have` : '';
  const glow = `${theThingIs(dungeon, thing('items', id))} ${isMet(game, item.if) ? '' : 'not '}shining.`;
  const told = [
    ...tell(textOf(game, item.description)),
    ...(stat ? [say('aside', `${capitalize(nameOf(dungeon, 'items', id))}: ${stat}${comparison}.`)] : []),
    ...(item.kind === 'light' && item.if ? [say('plain', glow)] : []),
    ...describeContents(game, thing('items', id)),
  ];
  return told.length > 0 ? told : [say('plain', `You see nothing unusual about ${the(dungeon, 'items', id)}.`)];
}

function describeMonster(game: Game, id: string): Paragraph[] {
  const { dungeon } = game;
  const { description, health, attack, defense, speed } = dungeon.monsters.need(id);
  const left = foesOf(game).flatMap((foe) => (foe.id === id ? String(foe.health) : []));
  const numbers = `health ${listed(left)} of ${health}, ${RULES[dungeon.rules].attackName} ${attack}, defense ${defense}`;
  return [
    ...tell(textOf(game, description)),
    say('aside', `${capitalize(nameOf(dungeon, 'monsters', id))}: ${numbers}${speed ? `, speed ${speed}` : ''}.`),
  ];
}

function describeDoor(game: Game, door: Thing): Paragraph[] {
  const { dungeon } = game;
  const ways = visibleExits(game).flatMap(({ door: id, ways: [way] }) =>
    id === door.id ? (isDirection(way) ? way : `by the ${wayName(way)}`) : [],
  );
  const where = ways.length > 0 ? ` (${listed(ways)})` : '';
  return [
    say(
      'plain',
      `${capitalize(the(dungeon, 'doors', door.id))}${where} ${agreeing(dungeon, door)} ${lockState(game, door)}.`,
    ),
  ];
}

/** A close look at an item, a monster or a door that is at hand. */
export function describeThing(game: Game, subject: Thing): Paragraph[] {
  if (subject.section === 'doors') return describeDoor(game, subject);
  return (subject.section === 'monsters' ? describeMonster : describeItem)(game, subject.id);
}
