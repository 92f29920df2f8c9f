/**
 * Numbers the strongly connected components of a graph, given each node's successors. No edge leads to a component
 * with a higher number. Tarjan's algorithm, without recursion.
 */
export function components(successors: readonly (readonly number[])[]): { of: Int32Array; count: number } {
  const [order, low, nextEdge] = [0, 1, 2].map(() => new Int32Array(successors.length));
  const of = new Int32Array(successors.length).fill(-1);
  const open: number[] = [];
  let [time, count] = [0, 0];
  for (let root = 0; root < successors.length; root++) {
    for (const path = order[root] ? [] : [root]; path.length > 0;) {
      const node = path[path.length - 1];
      if (!order[node]) {
        order[node] = low[node] = ++time;
        open.push(node);
      }
      const next = successors[node].at(nextEdge[node]++);
      if (next !== undefined) {
        if (!order[next]) path.push(next);
        else if (of[next] < 0) low[node] = Math.min(low[node], order[next]);
        continue;
      }
      path.pop();
      if (path.length > 0) low[path[path.length - 1]] = Math.min(low[path[path.length - 1]], low[node]);
      if (low[node] !== order[node]) continue;
      for (const member of open.splice(open.lastIndexOf(node))) of[member] = count;
      count++;
    }
  }
  return { of, count };
}
