/** Adds a value to the list that a map has for a key. */
export function listUnder<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}
