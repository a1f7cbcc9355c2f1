// Reads the two ways to give a graph: as edges, or as each node with a list of its neighbours.
import { isList, wrongCall } from '@p/io';
import { arrayOf } from '../checks.ts';
import { Counter } from '../values/counter.ts';
import { isObject, isPlain, kindOf, textOf } from '../values/value.ts';

export interface EdgeSink {
  /** Adds the node if it is new. */
  numberOf(node: unknown): number;
  addEdge(from: number, to: number, weight: number): void;
}

type Entry = readonly unknown[];

export function readEdges(source: object, isDirected: boolean, sink: EdgeSink): void {
  const isRecord = isObject(source) && isPlain(source) && !(Symbol.iterator in source);
  const given = isRecord
    ? Object.entries(source)
    : arrayOf(source as Iterable<Entry>, 'graph(edges)');
  const entries = given.map(withoutIterator);
  if (entries.every(isNodeWithList)) readLists(entries, isDirected, sink);
  else if (isRecord)
    throw wrongCall('graph needs edges, or a list of neighbours for each node', source);
  else for (const edge of entries) readEdge(edge, sink);
}

/** A look into an iterator would use it up. */
function withoutIterator(entry: Entry): Entry {
  const list = entry?.[1];
  return isCollection(list) && 'next' in list ? [entry[0], [...list]] : entry;
}

function readEdge(edge: Entry, sink: EdgeSink): void {
  const weight = (edge?.[2] ?? 1) as number;
  const hasEnds = edge?.length === 2 || edge?.length === 3;
  if (!hasEnds || !Number.isFinite(weight)) {
    throw new RangeError(`an edge is [from, to] or [from, to, weight], not ${textOf(edge)}`);
  }
  sink.addEdge(sink.numberOf(edge[0]), sink.numberOf(edge[1]), weight);
}

/** A node can be an array too, such as a cell. A list of such nodes is nested one level deeper. */
function isNodeWithList(entry: Entry): boolean {
  if (!isObject(entry) || entry.length !== 2) return false;
  const list = entry[1];
  return isCollection(list) && (firstOf(list) === undefined || depthOf(list) > depthOf(entry[0]));
}

function isCollection(value: unknown): value is Iterable<unknown> {
  return isObject(value) && Symbol.iterator in value;
}

function depthOf(value: unknown): number {
  return isCollection(value) ? 1 + depthOf(firstOf(value)) : 0;
}

function firstOf(items: Iterable<unknown>): unknown {
  if (Array.isArray(items)) return items[0];
  const [first] = items;
  return first;
}

function readLists(entries: readonly Entry[], isDirected: boolean, sink: EdgeSink): void {
  const shapes = [...new Set(entries.map((entry) => shapeOf(entry[0])))];
  // Without directions, an edge that is listed at both of its ends is one edge.
  const awaited = new Counter<number[]>();
  function addEdge(from: number, to: number, weight: number): void {
    if (isDirected) sink.addEdge(from, to, weight);
    else if (awaited.get([from, to, weight]) > 0) awaited.add([from, to, weight], -1);
    else {
      sink.addEdge(from, to, weight);
      if (from !== to) awaited.add([to, from, weight]);
    }
  }

  for (const entry of entries) {
    const from = sink.numberOf(entry[0]);
    for (const item of entry[1] as Iterable<unknown>) {
      if (shapes.includes(shapeOf(item))) addEdge(from, sink.numberOf(item), 1);
      else if (isStep(item, shapes)) addEdge(from, sink.numberOf(item[0]), item[1]);
      else {
        throw new TypeError(
          `the node ${textOf(entry[0])} has the neighbour ${textOf(item)}, which is of another type; give all nodes one type, or write edges as [from, to, 1]`,
        );
      }
    }
  }
}

function isStep(item: unknown, shapes: string[]): item is [to: unknown, weight: number] {
  if (!isList(item) || item.length !== 2) return false;
  return shapes.includes(shapeOf(item[0])) && Number.isFinite(item[1]);
}

/** Enough of a value's type to tell a node from a node with its weight. */
function shapeOf(value: unknown): string {
  if (!isObject(value)) return typeof value;
  return isList(value) ? `list of ${shapeOf(value[0])}` : kindOf(value);
}
