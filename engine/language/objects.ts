import { exitBy, wayName } from '../dungeon/directions';
import { nameOf } from '../dungeon/names';
import { canSee, roomOf } from '../game/game';
import type { Conversation } from './conversation';
import { describeWay, itemStat } from './describe';
import { findWay } from './grammar';
import { findTypo, keywordsOf, matchThings, wordsOf, type Thing } from './matching';
import { plural, the } from './nouns';
import { joined, type Link } from './paragraph';
import { distinct, inSight, onFloor } from './scope';
import { NOTHING, type Noun, type Verb } from './verbs';

const ALL = /^(?:all|everything)\b(?:\s+of\b)?\s*(.*?)\s*(?:\b(?:but|except)\b(?:\s+for\b)?\s*(.*))?$/i;
const AND = /\s*,\s*(?:and\s+)?|\s+and\s+/i;
const INSTRUMENT = /\s+(?:with|using|on)\s.*/i;

/** A command with one word replaced. */
export function corrected(command: string, word: string, replacement: string): string {
  const tokens = command.split(/\s+/);
  const index = tokens.findLastIndex((token) => wordsOf(token).includes(word));
  return (index < 0 ? [...tokens, replacement] : tokens.with(index, replacement)).join(' ');
}

/** Declines a command for a word that was not understood, offers what was probably meant, and sets up `oops`. */
export function declineWord(
  talk: Conversation,
  command: string,
  message: string,
  word: string,
  meant?: string,
): undefined {
  talk.remember({ mistake: { command, word } });
  if (meant === undefined) return talk.decline(message);
  const suggestion = corrected(command, word, meant);
  return talk.decline(`${message} Did you mean "`, { text: suggestion, command: suggestion }, '"?');
}

/** Works out which things the noun of one command means. Each method declines, and returns nothing, if it cannot. */
export class ObjectFinder {
  readonly #scope: Thing[];

  /** `settled` holds the answers to earlier questions about this command, by phrase. */
  constructor(
    private readonly talk: Conversation,
    private readonly command: string,
    private readonly verb: Verb,
    private readonly noun: Noun,
    private readonly settled: ReadonlyMap<string, Thing>,
  ) {
    this.#scope = noun.scope(talk.game);
  }

  /** The things that the text after the verb names, a thing for each copy meant. */
  find(text: string): readonly Thing[] | undefined {
    if (text === '') return this.#implied();
    if (matchThings(this.talk.game.dungeon, text, this.#scope, true).things.length > 0) return this.#named(text);
    const all = ALL.exec(text);
    const found = all
      ? this.#all(all[1], all[2])
      : this.#list(this.noun.placeholder === 'ROOM' ? text : text.replace(INSTRUMENT, ''));
    if (!found || this.noun.many || found.length === 1) return found;
    if (this.noun.optional && found.every(({ section }) => section === 'monsters')) return [NOTHING];
    return distinct(found).length === 1
      ? [found[0]]
      : this.talk.decline(`You can ${this.verb.words[0]} only one thing at a time.`);
  }

  #implied(): readonly Thing[] | undefined {
    if (this.noun.optional) return [NOTHING];
    const choices = distinct(this.#portable());
    const isObvious = this.noun.placeholder === 'DOOR' || this.noun.scope === onFloor;
    if (choices.length === 1 && isObvious) return choices;
    if (choices.length === 0) return this.#nothing();
    this.talk.remember({ question: { command: this.command, about: '', choices: [], settled: this.settled } });
    return this.talk.decline(
      `${this.noun.placeholder === 'ROOM' ? 'Where' : 'What'} do you want to ${this.verb.words[0]}?`,
    );
  }

  #portable(): Thing[] {
    const { items } = this.talk.game.dungeon;
    return this.noun.scope === onFloor
      ? this.#scope.filter(({ id }) => items.need(id).kind !== 'scenery')
      : this.#scope;
  }

  #nothing(): undefined {
    if (this.noun.scope === onFloor && !canSee(this.talk.game))
      return this.talk.decline('It is too dark to find anything here.');
    return this.talk.decline(`There is nothing to ${this.verb.words[0]}.`);
  }

  #all(kind: string, exceptions = ''): readonly Thing[] | undefined {
    const { dungeon } = this.talk.game;
    const excepted = new Set<string>();
    for (const phrase of exceptions.split(AND).filter(Boolean)) {
      const { things } = matchThings(dungeon, phrase, inSight(this.talk.game));
      if (things.length === 0) return this.#unknown(phrase);
      for (const { id } of things) excepted.add(id);
    }
    const wanted = kind ? matchThings(dungeon, kind, this.#portable()).things : this.#portable();
    const things = wanted.filter(({ id }) => !excepted.has(id));
    return things.length > 0 ? things : this.#nothing();
  }

  #list(text: string): readonly Thing[] | undefined {
    const things: Thing[] = [];
    for (const phrase of text.split(AND).filter(Boolean)) {
      const found = /^(it|them|him|her)$/i.test(phrase) ? this.#pronoun(phrase) : this.#named(phrase);
      if (!found) return undefined;
      for (const thing of found) things.push(thing);
    }
    return things.length > 0 ? things : this.#implied();
  }

  #pronoun(word: string): readonly Thing[] | undefined {
    const { game, mentioned } = this.talk.session;
    const present = mentioned.filter((thing) =>
      inSight(game).some(({ section, id }) => section === thing.section && id === thing.id),
    );
    if (present.length === 0) return this.talk.decline(`I am not sure what "${word}" means here.`);
    return this.#suited(/them/i.test(word) ? present : present.slice(-1));
  }

  #named(phrase: string): readonly Thing[] | undefined {
    const { game } = this.talk;
    const answer = this.settled.get(phrase);
    if (answer) return [answer];
    const way = this.noun.placeholder === 'DOOR' ? findWay(game, phrase.replace(/\s+door$/i, '')) : undefined;
    const door = way === undefined ? undefined : exitBy(roomOf(game), way)?.door;
    if (door !== undefined) return [{ section: 'doors', id: door }];

    const { things, plural: isPlural } = matchThings(game.dungeon, phrase, this.#scope);
    if (things.length === 0) {
      const elsewhere = this.noun.placeholder === 'ROOM' ? [] : matchThings(game.dungeon, phrase, inSight(game)).things;
      return elsewhere.length > 0 ? this.#suited(elsewhere.slice(0, 1)) : this.#unknown(phrase);
    }
    if (isPlural) return things;
    const choices = distinct(things);
    return choices.length === 1 ? choices : this.#ask(phrase, choices.slice(0, 20));
  }

  /** Things of the wrong sort are declined here. Those that are only in the wrong place are left to the rules. */
  #suited(things: readonly Thing[]): readonly Thing[] | undefined {
    const section = { ITEM: 'items', MONSTER: 'monsters', DOOR: 'doors', ROOM: 'rooms', THING: undefined }[
      this.noun.placeholder
    ];
    const unsuited = things.find((thing) => section !== undefined && thing.section !== section);
    if (!unsuited) return things;
    return this.talk.decline(
      `You cannot ${this.verb.words[0]} ${the(this.talk.game.dungeon, unsuited.section, unsuited.id)}.`,
    );
  }

  #ask(about: string, choices: readonly Thing[]): undefined {
    const { dungeon } = this.talk.game;
    const names = choices.map(({ section, id }) => nameOf(dungeon, section, id));
    const detail = ({ section, id }: Thing): string | undefined => {
      if (section === 'items') return itemStat(dungeon, id);
      const ways =
        section === 'rooms'
          ? dungeon.rooms.need(id).exits
          : roomOf(this.talk.game).exits.filter(({ door }) => door === id);
      return ways.map((exit) => wayName(exit.ways[0])).join(', ');
    };
    const options = choices.map((thing, index): (string | Link)[] => {
      const extra = names.indexOf(names[index]) !== names.lastIndexOf(names[index]) && detail(thing);
      return [`(${index + 1}) `, { text: names[index], command: String(index + 1) }, extra ? ` [${extra}]` : ''];
    });
    this.talk.remember({ question: { command: this.command, about, choices, settled: this.settled } });
    return this.talk.decline('Which do you mean: ', ...joined(options, 'or'), '?');
  }

  #unknown(phrase: string): undefined {
    const { game } = this.talk;
    const isRoom = this.noun.placeholder === 'ROOM';
    if (!isRoom && !canSee(game) && this.noun.scope === onFloor) return this.#nothing();
    const { word, meant } = findTypo(game.dungeon, phrase, isRoom ? this.#scope : inSight(game));
    const way = this.noun.placeholder === 'THING' ? findWay(game, phrase, true) : undefined;
    if (way !== undefined) return this.talk.decline(...describeWay(game, way));
    const described = canSee(game) ? wordsOf(roomOf(game).description ?? '') : [];
    if (
      !isRoom &&
      keywordsOf(phrase).every((typed) => described.includes(typed) || described.includes(plural(typed)))
    ) {
      return this.talk.decline(
        this.verb.acts
          ? `That is only part of the scene, and you cannot ${this.verb.words[0]} it.`
          : 'A closer look shows nothing more.',
      );
    }
    const message = isRoom ? `You have visited no place called "${phrase}".` : `You see no "${phrase}" here.`;
    return declineWord(this.talk, this.command, message, word, meant);
  }
}
