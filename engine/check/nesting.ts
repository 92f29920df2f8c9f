/**
 * One container of each ring in which containers hold one another. Where one lies in several, only the last counts,
 * since that is a problem of its own.
 */
export function insideThemselves(contents: Iterable<readonly [container: string, items: readonly string[]]>): string[] {
  const holders = new Map<string, string>();
  for (const [container, items] of contents) for (const item of items) holders.set(item, container);
  const reachedFrom = new Map<string, string>();
  const rings: string[] = [];
  for (const first of holders.keys()) {
    if (reachedFrom.has(first)) continue;
    let item: string | undefined = first;
    for (; item !== undefined && !reachedFrom.has(item); item = holders.get(item)) reachedFrom.set(item, first);
    if (item !== undefined && reachedFrom.get(item) === first) rings.push(item);
  }
  return rings;
}
