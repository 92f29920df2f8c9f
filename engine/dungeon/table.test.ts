import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Table } from './table';

test('every version of a table, on any branch, acts as an ordered list of rows and knows its changes', () => {
  const id = fc.nat(150).map(String);
  const step = fc.record({ from: fc.nat(), operation: fc.constantFrom('set', 'delete', 'rename'), id, other: id });
  fc.assert(
    fc.property(fc.nat(140), fc.array(step, { maxLength: 40 }), (size, steps) => {
      const first = Array.from({ length: size }, (_, n) => [String(n), -1]);
      const versions = [{ table: Table.of(first), rows: first }];
      for (const [value, { from, operation, id, other }] of steps.entries()) {
        const { table, rows } = versions[from % versions.length];
        if (operation === 'set')
          versions.push({ table: table.set(id, value), rows: [...new Map(rows).set(id, value)] });
        if (operation === 'delete')
          versions.push({ table: table.delete(id), rows: rows.filter(([key]) => key !== id) });
        if (operation === 'rename' && !table.has(other)) {
          versions.push({
            table: table.rename(id, other),
            rows: rows.map(([key, held]) => [key === id ? other : key, held]),
          });
        }
      }
      for (const { table, rows } of versions) {
        expect([table.rows(), table.size]).toEqual([rows, rows.length]);
        expect(steps.map(({ id }) => table.get(id))).toEqual(steps.map(({ id }) => new Map(rows).get(id)));
        const replayed = new Map(first);
        const changes = table.changesSince(versions[0].table);
        for (const { before } of changes) replayed.delete(before?.[0]);
        for (const { after } of changes) if (after) replayed.set(...after);
        expect(replayed).toEqual(new Map(rows));
      }
    }),
    { numRuns: 60 },
  );
});
