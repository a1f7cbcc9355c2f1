// Reads the two ways to give a graph: as edges, or as each node with a list of its neighbours.
import { isList, wrongCall } from '@p/io/for-kit';
import { arrayOf } from '../checks.ts';
import { Counter } from '../values/counter.ts';
import { isObject, isPlain, kindOf, textOf } from '../values/value.ts';

export interface GraphBuilder {
  /** Adds the node if it is new. */
  numberOf(node: unknown): number;
  addEdge(from: number, to: number, weight: number): void;
}

type Entry = readonly unknown[];

export function readEdges(source: object, isDirected: boolean, builder: GraphBuilder): void {
  const isPlainObject = isObject(source) && isPlain(source) && !(Symbol.iterator in source);
  const entries = isPlainObject
    ? Object.entries(source)
    : arrayOf(source as Iterable<Entry>, 'graph(edges)');
  if (entries.every(isNodeWithList)) return readLists(entries, isDirected, builder);
  if (isPlainObject) {
    throw wrongCall('graph needs edges, or a list of neighbours for each node', source);
  }
  checkNoLists(entries);
  for (const edge of entries) readEdge(edge, builder);
}

/**
 * Refuses lists of neighbours of which one is faulty, as in `[['a', ['b']], ['b', null]]`. As edges,
 * they would lead to a node that is nested deeper than any node that an edge starts from.
 */
function checkNoLists(entries: readonly Entry[]): void {
  const withList = entries.find((entry) => entry?.length === 2 && isDeeper(entry[1], entry[0]));
  if (!withList) return;
  const depth = depthOf(withList[1]);
  if (entries.some((entry) => depthOf(entry?.[0]) >= depth)) return;
  const other = entries.find((entry) => !isNodeWithList(entry));
  throw new TypeError(
    `${textOf(withList)} is a node with its neighbours, but ${textOf(other)} is not; write [] for no neighbours, or edges as [from, to, 1]`,
  );
}

function isDeeper(value: unknown, than: unknown): boolean {
  return isCollection(value) && (!isCollection(than) || isDeeper(firstOf(value), firstOf(than)));
}

function readEdge(edge: Entry, builder: GraphBuilder): void {
  const weight = (edge?.[2] ?? 1) as number;
  const hasEnds = edge?.length === 2 || edge?.length === 3;
  if (!hasEnds || !Number.isFinite(weight)) {
    throw new RangeError(`an edge is [from, to] or [from, to, weight], not ${textOf(edge)}`);
  }
  builder.addEdge(builder.numberOf(edge[0]), builder.numberOf(edge[1]), weight);
}

/**
 * Tells `[node, neighbours]` from an edge `[from, to]`. A node can be an array too, such as a cell,
 * so the test is whether the second item is nested deeper than the first.
 */
function isNodeWithList(entry: Entry): boolean {
  if (!isObject(entry) || entry.length !== 2) return false;
  const list = entry[1];
  if (!isCollection(list)) return false;
  // An iterator cannot be a node, and a look at its first item would use that up.
  return 'next' in list || firstOf(list) === undefined || depthOf(list) > depthOf(entry[0]);
}

function isCollection(value: unknown): value is Iterable<unknown> {
  return Array.isArray(value) || (isObject(value) && Symbol.iterator in value);
}

function depthOf(value: unknown): number {
  return isCollection(value) ? 1 + depthOf(firstOf(value)) : 0;
}

function firstOf(items: Iterable<unknown>): unknown {
  if (Array.isArray(items)) return items[0];
  const [first] = items;
  return first;
}

function readLists(entries: readonly Entry[], isDirected: boolean, builder: GraphBuilder): void {
  const nodeTypes = [...new Set(entries.map((entry) => roughTypeOf(entry[0])))];
  // Without directions, an edge that is listed at both of its ends is one edge. So when an edge is
  // added, its reverse is noted here, to be skipped if it comes.
  const reverses = new Counter<number[]>();
  function addEdge(from: number, to: number, weight: number): void {
    if (isDirected) {
      builder.addEdge(from, to, weight);
    } else if (reverses.get([from, to, weight]) > 0) {
      reverses.add([from, to, weight], -1);
    } else {
      builder.addEdge(from, to, weight);
      if (from !== to) reverses.add([to, from, weight]);
    }
  }

  for (const entry of entries) {
    const from = builder.numberOf(entry[0]);
    for (const item of entry[1] as Iterable<unknown>) {
      if (nodeTypes.includes(roughTypeOf(item))) addEdge(from, builder.numberOf(item), 1);
      else if (isWeightedNeighbour(item, nodeTypes)) {
        addEdge(from, builder.numberOf(item[0]), item[1]);
      } else {
        throw new TypeError(
          `the node ${textOf(entry[0])} has the neighbour ${textOf(item)}, which is of another type; give all nodes one type, or write edges as [from, to, 1]`,
        );
      }
    }
  }
}

function isWeightedNeighbour(
  item: unknown,
  nodeTypes: string[],
): item is [to: unknown, weight: number] {
  if (!isList(item) || item.length !== 2) return false;
  return nodeTypes.includes(roughTypeOf(item[0])) && Number.isFinite(item[1]);
}

/** Enough of a value's type to tell a node from a node with its weight. */
function roughTypeOf(value: unknown): string {
  if (!isObject(value)) return typeof value;
  return isList(value) ? `list of ${roughTypeOf(value[0])}` : kindOf(value);
}
