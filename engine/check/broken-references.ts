import { hasLid, isUnique, type Dungeon, type Path } from '../dungeon/model';
import { listMeanings, listed, nearest, nounOf } from '../dungeon/names';
import { SORTS, meaningsOf, type Sort } from '../dungeon/puzzles';
import { quote } from '../file/file-error';
import { listReferences, type Reference } from '../file/references';
import { sectionOf, type Target } from '../file/walk';
import type { Code, Fix, Problem } from './problem';
import { staleSave } from './stale-save';

/** Suggestions compare against every id, so only the first few dangling references get one. */
const MOST_SUGGESTIONS = 20;

/** The room on the map that a place in the file belongs to. */
export function roomAt({ events, rooms }: Dungeon, [top, id]: Path): string | undefined {
  if (top === 'events') return events.get(String(id))?.room?.find((room) => rooms.has(room));
  return top === 'rooms' ? String(id) : undefined;
}

function errorAt(dungeon: Dungeon, path: Path, code: Code, message: string): Problem {
  return { severity: 'error', code, message, path, room: roomAt(dungeon, path) };
}

function nounFor(sorts: readonly Sort[]): string {
  return listed(sorts.map(nounOf), 'or');
}

function nearestOf(dungeon: Dungeon, { id, sorts }: Reference): string | undefined {
  const ids = sorts.flatMap((sort) => dungeon[sectionOf(sort)].ids());
  return nearest(
    id,
    ids.filter((other) => meaningsOf(dungeon, other, sorts).length === 1),
  );
}

function undefinedReference(dungeon: Dungeon, { id, sorts, path }: Reference, near: string | undefined): Problem {
  const sections = sorts.map(sectionOf);
  const fix: Fix = near
    ? {
        type: 'redirect',
        section: meaningsOf(dungeon, near, sorts)[0].section,
        id,
        to: near,
        label: `Change to ${near}`,
      }
    : { type: 'define', section: sections[0], id, label: `Create the ${nounOf(sorts[0])}` };
  const isList = id.includes(',') && path.includes('reach');
  const cure = near
    ? `Did you mean ${quote(near)}?`
    : isList
      ? 'To name several, put them in square brackets.'
      : `Add it under ${listed(sections.map(quote), 'or')}, or remove this mention.`;
  const message = `The ${nounFor(sorts)} ${quote(id)} is not defined. ${cure}`;
  return { ...errorAt(dungeon, path, 'undefined-reference', message), fix };
}

/** Whether a mention opens or shuts something, or asks whether it is open. */
function needsLid({ sorts }: Target): boolean {
  return SORTS.openable.every((sort) => sorts.includes(sort));
}

function isSound(dungeon: Dungeon, id: string, target: Target): boolean {
  const [sort] = target.sorts;
  if (target.sorts.length === 1 && sort !== 'containers') return dungeon[sort].has(id);
  const meanings = meaningsOf(dungeon, id, target.sorts);
  if (meanings.length !== 1) return false;
  return meanings[0].section !== 'items' || !needsLid(target) || hasLid(dungeon.items.need(id));
}

function explain(dungeon: Dungeon, reference: Reference, maySuggest: boolean): Problem {
  const { id, sorts, path } = reference;
  if (path[0] === 'game')
    return staleSave(`refers to the ${nounFor(sorts)} ${quote(id)}, which the dungeon no longer has`, ...path);
  const meanings = meaningsOf(dungeon, id, sorts);
  if (meanings.length > 1) {
    const message = `${quote(id)} could mean ${listMeanings(dungeon, id, sorts)} here. Give another id to the one that is not meant.`;
    return errorAt(dungeon, path, 'ambiguous-reference', message);
  }
  if (meanings.length === 1) {
    const message = `The container ${quote(id)} has no lid, so it is always open. Give it a "state" or a "key".`;
    return errorAt(dungeon, path, 'no-lid', message);
  }
  if (sorts.includes('containers') && dungeon.items.has(id)) {
    const cure = needsLid(reference) ? '"holds: []" and a "state"' : '"holds: []"';
    return errorAt(dungeon, path, 'not-a-container', `The item ${quote(id)} is not a container. Give it ${cure}.`);
  }
  return undefinedReference(dungeon, reference, maySuggest ? nearestOf(dungeon, reference) : undefined);
}

/** Mentions that mean nothing, more than one thing, or a thing of the wrong sort. */
export function brokenReferences(dungeon: Dungeon): Problem[] {
  return listReferences(dungeon, (id, target) => !isSound(dungeon, id, target)).map((reference, index) =>
    explain(dungeon, reference, index < MOST_SUGGESTIONS),
  );
}

/** Each mention after the first that puts a container or a person somewhere. */
export function placedTwice(dungeon: Dungeon): Problem[] {
  const unique = new Set(dungeon.items.rows().flatMap(([id, item]) => (isUnique(item) ? id : [])));
  if (unique.size === 0) return [];
  const isPlacing = (id: string, { role, sorts }: Target): boolean =>
    role === 'layout' && sorts[0] === 'items' && unique.has(id);
  const firstPlaces = new Map<string, Path>();
  return listReferences(dungeon, isPlacing, 'items').flatMap(({ id, path }): Problem | [] => {
    const first = firstPlaces.get(id);
    if (!first) {
      firstPlaces.set(id, path);
      return [];
    }
    const noun = dungeon.items.need(id).kind === 'person' ? 'person' : 'container';
    const where = first[0] === 'player' ? 'the player' : quote(String(first[1]));
    const message = `The ${noun} ${quote(id)} exists once, and ${where} has it already. Remove one mention, or define a second ${noun}.`;
    return errorAt(dungeon, path, 'placed-twice', message);
  });
}

/** Events that put a monster into a container or take one out, or that put a container into itself. */
export function impossiblePlacements(dungeon: Dungeon): Problem[] {
  const onlyMeaning = (id: string, sorts: readonly Sort[]): string => {
    const meanings = meaningsOf(dungeon, id, sorts);
    return meanings.length === 1 ? meanings[0].section : '';
  };
  const problems: Problem[] = [];
  for (const [id, event] of dungeon.events) {
    for (const effect of ['remove', 'place'] as const) {
      for (const { where, things } of event[effect] ?? []) {
        if (where === undefined || onlyMeaning(where, SORTS.holder) !== 'items') continue;
        const path = ['events', id, effect, where];
        for (const monster of things.filter((thing) => onlyMeaning(thing, SORTS.present) === 'monsters')) {
          const message = `The monster ${quote(monster)} cannot be in the container ${quote(where)}. Name a room instead.`;
          problems.push(errorAt(dungeon, path, 'monster-in-container', message));
        }
        if (things.includes(where)) {
          const message = `The container ${quote(where)} cannot be inside itself. Name a room or another container.`;
          problems.push(errorAt(dungeon, path, 'inside-itself', message));
        }
      }
    }
  }
  return problems;
}
