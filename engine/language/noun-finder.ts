import { isFixed, thing, type Thing } from '../dungeon/model';
import { contentsOf, lockState, type Game } from '../game/game';

import { isSame, thingsOf, type Action, type Operand } from '../grammar/action';
import type { Phrase } from '../grammar/patterns';
import type { Scope, Verb } from '../grammar/verb';
import { keywordsOf, literalOf } from '../grammar/words';

import { ambiguous } from './choices';
import type { Session } from './conversation';
import { matchThings } from './matching';
import { impossible, nothingIn, unknownThing, type Misunderstanding } from './misunderstandings';
import { inOrOn, plural, theThing, theThingIs } from './nouns';
import { isPronoun, referentsOf } from './pronouns';
import { SCOPES, distinct, inSight, worthTaking } from './scope';
import { doorToward, isInScene } from './ways';

/** A command while it is being understood. */
export interface Context {
  readonly session: Session;
  readonly command: string;
  /** The answers to earlier questions about this command, by {@link questionKey}. */
  readonly settled: ReadonlyMap<string, Thing>;
}

/** What a phrase means, an operand for each copy, or why it means nothing. */
export type Found = readonly Operand[] | Misunderstanding;

const ALL = /^(?:all|everything|both)\b(?:\s+of\b)?[\s,]*(.*?)[\s,]*(?:\b(?:but|except)\b(?:\s+for\b)?\s*(.*))?$/is;
const AND = /\s*,\s*(?:and\s+)?|\s+and\s+/i;
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Whether a phrase was understood. */
export function isFound(found: Found): found is readonly Operand[] {
  return !('reply' in found);
}

/** What a question about one noun of a command is filed under. */
export function questionKey(slot: string, noun: string): string {
  return `${slot} ${noun}`;
}

/** The scope of one of a verb's nouns. */
export function scopeOf({ noun, second, via }: Verb, { kind }: Phrase['slot']): Scope {
  return (kind === 'NOUN' ? noun : kind === 'SECOND' ? second : via) ?? 'any';
}

/** Works out which things one noun phrase of a command means. */
export class NounFinder {
  readonly #game: Game;
  readonly #scope: Scope;

  /** `caught` are events' actions, whose words and absent things can be named too. `others` are the other nouns. */
  constructor(
    private readonly context: Context,
    private readonly verb: Verb,
    private readonly phrase: Phrase,
    private readonly caught: readonly Action[],
    private readonly others: readonly Thing[],
  ) {
    this.#game = context.session.game;
    this.#scope = scopeOf(verb, phrase.slot);
  }

  /** Nothing is found unless every noun of a list is. */
  find(): Found {
    const { text, slot } = this.phrase;

    const all = ALL.exec(text);
    const found =
      this.#isName(text) || this.#literal(text)
        ? this.#named(text)
        : all
          ? this.#all(all[1], all[2])
          : this.#list(text);
    if (!isFound(found) || found.length === 1 || (this.verb.many && slot.kind === 'NOUN')) return found;
    const things = found.filter((one) => typeof one === 'object');
    if (things.length === found.length && distinct(things).length === 1) return [things[0]];
    if (
      this.#scope === 'foe' &&
      things.length === found.length &&
      things.every(({ section }) => section === 'monsters')
    )
      return [];
    return impossible('You can do that with only one thing at a time.');
  }

  /** Whether some words are the whole name of something in sight, and so no list, `all` or pronoun. */
  #isName(text: string): boolean {
    return matchThings(this.#game.dungeon, text, inSight(this.#game), 'title').things.length > 0;
  }

  /** The container that `get` was told to take from. */
  get #source(): Thing | undefined {
    return this.#scope === 'loose' ? this.others.at(0) : undefined;
  }

  #preferred(): Thing[] {
    const source = this.#source;
    if (!source) return SCOPES[this.#scope](this.#game);
    const isOpen = source.section === 'items' && lockState(this.#game, source) === 'open';
    return isOpen ? contentsOf(this.#game, source.id).map((id) => thing('items', id)) : [];
  }

  #everything(isNarrowed: boolean): Thing[] {
    const { items } = this.#game.dungeon;
    if (this.#scope !== 'loose')
      return this.#preferred().filter((one) => !this.others.some((other) => isSame(one, other)));
    if (!this.#source && !isNarrowed) return worthTaking(this.#game);
    return this.#preferred().filter(({ id }) => !isFixed(items.need(id)));
  }

  #all(kind: string, exceptions = ''): Found {
    const { dungeon } = this.#game;
    const excepted: Thing[] = [];
    for (const noun of this.#nounsOf(exceptions)) {
      const { things } = matchThings(dungeon, noun, inSight(this.#game));
      const found = things.length > 0 ? things : this.#named(noun);
      if (!isFound(found)) return found;
      excepted.push(...distinct(found.filter((one) => typeof one === 'object')));
    }
    const everything = this.#everything(kind !== '');
    const wanted = kind ? matchThings(dungeon, kind, everything).things : everything;
    if (kind && wanted.length === 0) {
      const elsewhere = this.#named(kind);
      return isFound(elsewhere) || elsewhere.kind === 'ambiguous' ? this.#nothing() : this.#unknown(kind);
    }
    const things = wanted.filter((one) => !excepted.some((other) => isSame(one, other)));
    return things.length > 0 ? things : wanted.length > 0 ? impossible('That leaves nothing.') : this.#nothing();
  }

  #nothing(): Misunderstanding {
    const [{ dungeon }, source] = [this.#game, this.#source];
    if (source?.section === 'items' && dungeon.items.need(source.id).holds) {
      return lockState(this.#game, source) === 'open'
        ? impossible(`There is nothing to take ${inOrOn(dungeon, source.id)} ${theThing(dungeon, source)}.`)
        : impossible(`${theThingIs(dungeon, source)} closed.`);
    }
    if (source) return impossible(`There is nothing to take from ${theThing(dungeon, source)}.`);
    return nothingIn(this.#game, this.#scope);
  }

  /** The nouns of a list. A name with "and" in it stays whole. */
  #nounsOf(list: string): string[] {
    const nouns: string[] = [];
    for (const noun of list.split(AND).filter(Boolean)) {
      const both = `${nouns.at(-1)} and ${noun}`;
      const isName =
        nouns.length > 0 && matchThings(this.#game.dungeon, both, inSight(this.#game), 'words').things.length > 0;
      if (isName) nouns[nouns.length - 1] = both;
      else nouns.push(noun);
    }
    return nouns;
  }

  #list(text: string): Found {
    const operands: Operand[] = [];
    for (const noun of this.#nounsOf(text)) {
      const found = this.#named(noun);
      if (!isFound(found)) return found;
      for (const operand of found) operands.push(operand);
    }
    return operands.length > 0 ? operands : this.#unknown(text);
  }

  #pronoun(word: string): Found {
    const meant = referentsOf(this.context.session, word, this.#preferred());
    return meant.length > 0 ? meant : { kind: 'unknown', reply: [`I am not sure what "${word}" means here.`] };
  }

  /** The words of an event's command that a noun is: in the plural too, or with adjectives from the description. */
  #literal(noun: string): string | undefined {
    const typed = literalOf(noun);
    const fits = (words: string): boolean =>
      [words, plural(words)].includes(typed) ||
      plural(typed) === words ||
      (typed.endsWith(` ${words}`) && isInScene(this.#game, noun));
    const literals = this.#literals();
    return literals.includes(typed) ? typed : literals.find(fits);
  }

  #literals(): string[] {
    return this.caught.flatMap(({ operands }) => operands.filter((operand) => typeof operand === 'string'));
  }

  /** What events would give or place, with anything in sight that they name. None if they name nothing absent. */
  #offered(): Thing[] {
    const present = inSight(this.#game);
    const named = distinct(this.caught.flatMap(thingsOf));
    return named.some((one) => !present.some((other) => isSame(one, other))) ? named : [];
  }

  #named(noun: string): Found {
    const game = this.#game;
    const about = questionKey(this.phrase.slot.kind, noun);
    const known = this.context.settled.get(about) ?? this.#literal(noun);
    if (known !== undefined) return [known];
    if (isPronoun(noun) && !this.#isName(noun)) return this.#pronoun(noun.toLowerCase());
    const groups = [this.#scope === 'any' ? [] : this.#preferred(), this.#offered(), inSight(game)];
    const door = this.#scope === 'lock' || /\sdoor$/i.test(noun) ? doorToward(game, noun) : undefined;
    for (const closeness of ['words', 'guess'] as const) {
      for (const group of groups) {
        const { things, plural: isPlural } = matchThings(game.dungeon, noun, group, closeness);
        const choices = distinct(things);
        if (isPlural || choices.length === 1) return isPlural ? things : [this.#asWritten(choices[0])];
        if (choices.length > 1)
          return ambiguous(game, { command: this.context.command, settled: this.context.settled, about, choices });
      }
      if (door !== undefined) return [thing('doors', door)];
    }
    return this.#counted(noun) ?? this.#unknown(noun);
  }

  /** A thing, or the name for it that an event's command has in place of its id. */
  #asWritten(one: Thing): Operand {
    if (this.caught.some((action) => thingsOf(action).some((named) => isSame(named, one)))) return one;
    return (
      this.#literals().find((words) => matchThings(this.#game.dungeon, words, [one], 'title').things.length > 0) ?? one
    );
  }

  /** "two coins". */
  #counted(noun: string): Found | undefined {
    const [number, ...rest] = keywordsOf(noun);
    const count = /^\d+$/.test(number) ? Number(number) : NUMBERS.indexOf(number) + 1;
    const { things } = matchThings(this.#game.dungeon, rest.join(' '), count > 0 ? this.#preferred() : []);
    if (things.length === 0) return undefined;
    return things.length < count
      ? impossible(`There ${things.length > 1 ? 'are' : 'is'} only ${things.length}.`)
      : things.slice(0, count);
  }

  #unknown(noun: string): Misunderstanding {
    return unknownThing(this.#game, this.context.command, noun, this.verb);
  }
}
