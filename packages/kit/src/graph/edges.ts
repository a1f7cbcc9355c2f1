// Reads the two ways to give a graph: as edges, or as each node with a list of its neighbours.
import { isList, KIND, wrongCall } from '@p/io';
import { arrayOf } from '../checks.ts';
import { Counter } from '../values/counter.ts';
import { isObject, isPlain, textOf } from '../values/value.ts';

export interface EdgeSink {
  addNode(node: unknown): void;
  addEdge(from: unknown, to: unknown, weight: number): void;
}

type Entry = readonly unknown[];

export function readEdges(source: object, isDirected: boolean, sink: EdgeSink): void {
  const isRecord = isObject(source) && isPlain(source) && !(Symbol.iterator in source);
  const entries = isRecord
    ? Object.entries(source)
    : arrayOf(source as Iterable<Entry>, 'graph(edges)');
  if (entries.every(isNodeWithList)) readLists(entries, isDirected, sink);
  else if (isRecord)
    throw wrongCall('graph needs edges, or a list of neighbours for each node', source);
  else for (const edge of entries) readEdge(edge, sink);
}

function readEdge(edge: Entry, sink: EdgeSink): void {
  const weight = (edge?.[2] ?? 1) as number;
  const hasEnds = edge?.length === 2 || edge?.length === 3;
  if (!hasEnds || !Number.isFinite(weight)) {
    throw new RangeError(`an edge is [from, to] or [from, to, weight], not ${textOf(edge)}`);
  }
  sink.addEdge(edge[0], edge[1], weight);
}

/** A node can be an array too, such as a cell. A list of such nodes is nested one level deeper. */
function isNodeWithList(entry: Entry): boolean {
  if (!isObject(entry) || entry.length !== 2) return false;
  const [node, list] = entry;
  if (!isCollection(list)) return false;
  const isEmpty = list[Symbol.iterator]().next().done === true;
  return isEmpty || depthOf(list) > depthOf(node);
}

function isCollection(value: unknown): value is Iterable<unknown> {
  return isObject(value) && Symbol.iterator in value;
}

function depthOf(value: unknown): number {
  if (!isCollection(value)) return 0;
  const [first] = value;
  return 1 + depthOf(first);
}

function readLists(entries: readonly Entry[], isDirected: boolean, sink: EdgeSink): void {
  const shapes = new Set(entries.map(([node]) => shapeOf(node)));
  // Without directions, an edge that is listed at both of its ends is one edge.
  const awaited = new Counter<unknown[]>();
  for (const [node, list] of entries) {
    sink.addNode(node);
    for (const item of list as Iterable<unknown>) {
      const [to, weight] = stepOf(item, shapes, node);
      if (!isDirected && awaited.get([node, to, weight]) > 0) awaited.add([node, to, weight], -1);
      else {
        sink.addEdge(node, to, weight);
        if (!isDirected) awaited.add([to, node, weight]);
      }
    }
  }
}

/** An item of a list is a neighbour, or `[neighbour, weight]`. */
function stepOf(item: unknown, shapes: Set<string>, node: unknown): [to: unknown, weight: number] {
  if (shapes.has(shapeOf(item))) return [item, 1];
  const isWeighted = isList(item) && item.length === 2 && Number.isFinite(item[1]);
  if (isWeighted && shapes.has(shapeOf(item[0]))) return [item[0], item[1] as number];
  throw new TypeError(
    `the node ${textOf(node)} has the neighbour ${textOf(item)}, which is of another type; give all nodes one type, or write edges as [from, to, 1]`,
  );
}

/** Enough of a value's type to tell a node from a node with its weight. */
function shapeOf(value: unknown): string {
  if (isList(value)) return `list of ${shapeOf(value[0])}`;
  return isObject(value) && KIND in value ? String(value[KIND]) : typeof value;
}
