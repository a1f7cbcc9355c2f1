import { bindMethods, checkNoMore, checkOptions, INSPECT } from '@p/io/for-kit';
import { checkLast } from '../checks.ts';
import { exact } from '../numbers/exact.ts';
import { UnionFind } from '../search/union-find.ts';
import { ValueMap } from '../values/map.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import type { ValueSet } from '../values/set.ts';
import { type Loose, textOf } from '../values/value.ts';
import { type Adjacency, EdgeChains, NO_EDGE, orderBetween } from './adjacency.ts';
import { largestClique } from './clique.ts';
import { distancesFrom } from './distances.ts';
import { readEdges } from './edges.ts';
import { longestPath } from './longest-path.ts';
import { minCut } from './min-cut.ts';

type Options = { directed?: boolean };
type Neighbours<Node> = readonly Node[] | ReadonlySet<Node> | ValueSet<Node>;
type Cut<Node> = { weight: number; sides: [Node[], Node[]] };
type Steps<Node> = Iterable<readonly [to: Node, weight: number]>;

const VIA_ADVICE = 'for paths through a node, write countPaths(from, via) * countPaths(via, to)';
const UNCLONABLE = Symbol('a graph cannot go to a Worker; send its edges');

/**
 * A graph of each node with a list of its neighbours, as in a Map. Without `directed`, an edge that is
 * listed at both of its ends is one edge.
 * @example
 * const outputs = new Map([['a', ['b', 'c']], ['b', ['d']], ['c', ['d']]]);
 * graph(outputs, { directed: true }).countPaths('a', 'd') // 2n
 */
export function graph<Node>(
  lists: Iterable<readonly [Node, Neighbours<Node>]>,
  options?: Options,
): Graph<Node>;
/** The same with `[neighbour, weight]` in the lists. */
export function graph<Node>(
  lists: Iterable<readonly [Node, Steps<Node>]>,
  options?: Options,
): Graph<Node>;
/** The same from an object, whose keys are the nodes. */
export function graph(
  lists: Readonly<Record<string, Neighbours<string> | Steps<string>>>,
  options?: Options,
): Graph<string>;
/**
 * A graph of edges `[from, to]` or `[from, to, weight]`, whose nodes are values. A weight is 1 unless it is
 * given. An edge that is listed twice counts twice in a cut, and once in a path.
 * @example
 * const net = graph([['a', 'b'], ['b', 'c'], ['c', 'a'], ['c', 'd', 5]]);
 * net.largestClique().sort() // ['a', 'b', 'c']
 * net.longestPath('a', 'd') // 7
 * net.distances().get('d').get('a') // 6
 */
export function graph<Node>(
  edges: Iterable<readonly [Node, Node, number?]>,
  options?: Options,
): Graph<Node>;
/** The same for edges whose length TypeScript does not know, as from `line.split('-')`. */
export function graph<Node>(edges: Iterable<readonly Node[]>, options?: Options): Graph<Node>;
export function graph<Node>(source: object, options?: Options): Graph<Node> {
  checkOptions(options, ['directed'], 'graph(edges, { directed: true })');
  return new Graph(source, options?.directed ?? false);
}

/**
 * Nodes and the edges between them, as `graph` makes them. It cannot be changed.
 * @example
 * graph([['a', 'b'], ['c', 'd']]).components() // [['a', 'b'], ['c', 'd']]
 */
export class Graph<Node> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  readonly #nodes = new Numbering<Node>();
  readonly #chains = new EdgeChains();
  #adjacency: Adjacency | undefined;
  readonly #isDirected: boolean;

  static {
    bindMethods(this.prototype);
  }

  constructor(source: object, isDirected: boolean) {
    this.#isDirected = isDirected;
    readEdges(source, isDirected, {
      numberOf: (node) => this.#add(node as Node),
      addEdge: (from, to, weight) => {
        this.#chains.addEdge(from, to, weight);
        if (!isDirected && from !== to) this.#chains.addEdge(to, from, weight);
      },
    });
  }

  /** All nodes, in the order in which the edges first name them. */
  get nodes(): Node[] {
    return this.#nodesOf(this.#chains.last.keys());
  }

  /**
   * The nodes that an edge leads to, each once.
   * @example
   * graph([[1, 2], [1, 3]]).neighbours(1) // [2, 3]
   */
  neighbours(node: Loose<Node>): Node[];
  neighbours(node: Loose<Node>, extra: unknown = undefined): Node[] {
    checkNoMore(extra, 'neighbours takes one node');
    return this.#nodesOf(new Set(this.#edges[this.#idOf(node)]!.map(({ to }) => to)));
  }

  /** The groups that edges connect, in either direction, the largest first. */
  components(): Node[][];
  components(extra?: unknown): Node[][] {
    checkLast(extra, 'components()', 'for that of one node, write flood(node, net.neighbours)');
    const groups = new UnionFind(this.#edges.keys());
    this.#edges.forEach((leaving, from) => leaving.forEach(({ to }) => groups.join(from, to)));
    return groups.groups().map((ids) => this.#nodesOf(ids));
  }

  /** The lowest cost from each node to each that it can reach: `distances().get(from)!.get(to)`. */
  distances(): ValueMap<Node, ValueMap<Node, number>>;
  distances(extra?: unknown): ValueMap<Node, ValueMap<Node, number>> {
    checkLast(extra, 'distances()', 'write distances().get(from).get(to)');
    this.#requireNoNegativeWeight('distances');
    const nodes = this.nodes;
    const costsFrom = (start: number): ValueMap<Node, number> => {
      const costs = new ValueMap<Node, number>();
      distancesFrom(this.#edges, start).forEach((cost, id) => costs.set(nodes[id]!, cost));
      return costs;
    };
    return new ValueMap(nodes.map((node, id) => [node, costsFrom(id)]));
  }

  /** The most nodes that are all connected to each other. */
  largestClique(): Node[];
  largestClique(extra?: unknown): Node[] {
    checkLast(extra, 'largestClique()', 'it searches the whole graph');
    this.#requireUndirected('largestClique');
    return this.#nodesOf(largestClique(this.#edges));
  }

  /**
   * The lightest set of edges whose removal splits the graph: its total weight, and the two sides.
   * @example
   * graph([['a', 'b', 5], ['b', 'c', 2]]).minCut().weight // 2
   */
  minCut(): Cut<Node>;
  minCut(extra?: unknown): Cut<Node> {
    checkLast(extra, 'minCut()', 'it gives the lightest of all cuts, whichever nodes that parts');
    this.#requireUndirected('minCut');
    this.#requireNoNegativeWeight('minCut');
    if (this.#edges.length < 2) throw new RangeError('minCut needs two nodes or more');
    const { weight, side } = minCut(this.#edges);
    const isOnSide = new Set(side);
    const others = [...this.#edges.keys()].filter((id) => !isOnSide.has(id));
    return { weight, sides: [this.#nodesOf(side), this.#nodesOf(others)] };
  }

  /** The cost of the longest path that visits no node twice, if there is a path. */
  longestPath(from: Loose<Node>, to: Loose<Node>): number | undefined;
  longestPath(from: Loose<Node>, to: Loose<Node>, extra?: unknown): number | undefined {
    checkLast(extra, 'longestPath(from, to)', 'to avoid a node, leave its edges out of the graph');
    const length = longestPath(this.#chains, this.#idOf(from), this.#idOf(to));
    return length === -Infinity ? undefined : exact(length);
  }

  /** How many paths lead from one node to another. A cycle on the way is an error. */
  countPaths(from: Loose<Node>, to: Loose<Node>): bigint;
  countPaths(from: Loose<Node>, to: Loose<Node>, extra?: unknown): bigint {
    checkLast(extra, 'countPaths(from, to)', VIA_ADVICE);
    const start = this.#idOf(from);
    const end = this.#idOf(to);
    const order = orderBetween(this.#chains, start, end);
    if (!order) {
      const hint = this.#isDirected ? '' : '; if the edges go one way, add { directed: true }';
      throw new RangeError(
        `the paths are endlessly many, since there is a cycle on the way${hint}`,
      );
    }
    const { nodeCount, last, previous, targets } = this.#chains;
    const pathsTo = new Array<bigint>(nodeCount).fill(0n);
    pathsTo[start] = 1n;
    // An edge that is listed twice makes only one path. To skip the repeat, each node notes where
    // the last edge into it came from.
    const lastSource = new Int32Array(nodeCount).fill(ABSENT);
    for (const id of order.slice(0, -1)) {
      for (let edge = last[id]!; edge !== NO_EDGE; edge = previous[edge]!) {
        const to = targets[edge]!;
        if (lastSource[to] !== id) pathsTo[to]! += pathsTo[id]!;
        lastSource[to] = id;
      }
    }
    return pathsTo[end]!;
  }

  /** As text for Graphviz: save it, and run `dot -Tsvg`. */
  toDot(): string {
    const keyword = this.#isDirected ? 'digraph' : 'graph';
    const arrow = this.#isDirected ? '->' : '--';
    const lines = [`${keyword} {`];
    // Nodes go by their ids, since two of them may have the same label, as 1 and '1' do.
    this.nodes.forEach((node, id) => lines.push(`  ${id} [label="${dotLabelOf(node)}"];`));
    this.#edges.forEach((leaving, from) => {
      for (const { to, weight } of leaving) {
        // An edge without direction is listed at both ends, and drawn once.
        if (!this.#isDirected && from > to) continue;
        const label = weight === 1 ? '' : ` [label="${weight}"]`;
        lines.push(`  ${from} ${arrow} ${to}${label};`);
      }
    });
    lines.push('}');
    return lines.join('\n');
  }

  toString(): string {
    return this.toDot();
  }

  [INSPECT](): unknown {
    return new Map(this.nodes.map((node) => [node, this.neighbours(node)]));
  }

  /** The edges in the form that is easier to work with. It is made when a question first needs it. */
  get #edges(): Adjacency {
    this.#adjacency ??= this.#chains.toAdjacency();
    return this.#adjacency;
  }

  #add(node: Node): number {
    if (node === undefined) throw new RangeError('an edge has undefined for one of its ends');
    const id = this.#nodes.add(node);
    if (id === this.#chains.nodeCount) this.#chains.addNode();
    return id;
  }

  #idOf(node: Loose<Node>): number {
    const id = this.#nodes.idOf(node as Node);
    if (id === ABSENT) throw new RangeError(`the graph has no node ${textOf(node)}`);
    return id;
  }

  #nodesOf(ids: Iterable<number>): Node[] {
    return [...ids].map((id) => this.#nodes.valueAt(id));
  }

  #requireUndirected(question: string): void {
    if (this.#isDirected) {
      throw new TypeError(`${question} needs a graph without { directed: true }`);
    }
  }

  #requireNoNegativeWeight(question: string): void {
    if (this.#edges.flat().some(({ weight }) => weight < 0)) {
      throw new RangeError(`${question} needs weights from 0 up`);
    }
  }
}

/** The node as text that can stand between Graphviz's double quotes. */
function dotLabelOf(node: unknown): string {
  const text = typeof node === 'string' ? node : textOf(node);
  return text.replace(/["\\]/g, '\\$&').replace(/\r?\n/g, '\\n');
}
