// Whole days, from made-up text to the answer.
import * as kit from '@p/kit';
import { type Case, list, maze, numbers, random, rowsOf, sideOf, STEPS, word } from './data.ts';

const turned = (rows: string[]): string[] =>
  rows.map((_, column) =>
    rows
      .map((row) => row[column])
      .reverse()
      .join(''),
  );

function allTurns(rows: string[]): string[][] {
  const all = [rows, rows.toReversed()];
  while (all.length < 8) all.push(turned(all.at(-2)!));
  return all;
}

/** A rule for each square of 2 or 3 cells a side, up to turns and mirror images. */
function tileRules(): string {
  const square = (side: number, isLit: (at: number) => boolean): string[] =>
    list(side, (row) => list(side, (column) => (isLit(row * side + column) ? '#' : '.')).join(''));
  const seen = new Set<string>();
  const rules: string[] = [];
  for (const side of [2, 3]) {
    for (let bits = 0; bits < 2 ** (side * side); bits++) {
      const from = square(side, (at) => ((bits >> at) & 1) === 1);
      if (seen.has(from.join('/'))) continue;
      for (const rows of allTurns(from)) seen.add(rows.join('/'));
      rules.push(`${from.join('/')} => ${square(side + 1, () => random(2) === 0).join('/')}`);
    }
  }
  return rules.join('\n');
}

export const DAYS: Record<string, Case> = {
  'tiles that grow by rules'(size) {
    const text = tileRules();
    const rounds = size > 1e5 ? 17 : 10;
    const start = ['##.', '..#', '#.#'];
    return [
      () => {
        const rules = new kit.ValueMap<kit.Grid, kit.Grid>();
        for (const line of kit.lines(text)) {
          const [from, to] = line.split(' => ').map((tile) => kit.grid(tile.split('/')));
          for (const tile of from!.orientations()) rules.set(tile, to!);
        }
        let art = kit.grid(start);
        for (let round = 0; round < rounds; round++) {
          const side = art.width % 2 === 0 ? 2 : 3;
          const tiles = art.width / side;
          const next = kit.blankGrid(tiles * (side + 1), tiles * (side + 1), '.');
          for (let row = 0; row < tiles; row++) {
            for (let column = 0; column < tiles; column++) {
              const tile = art.crop([row * side, column * side], side, side);
              next.paste([row * (side + 1), column * (side + 1)], rules.get(tile)!);
            }
          }
          art = next;
        }
        return art.count('#');
      },
      () => {
        const rules = new Map<string, string[]>();
        for (const line of text.split('\n')) {
          const [from, to] = line.split(' => ').map((tile) => tile.split('/'));
          for (const tile of allTurns(from!)) rules.set(tile.join('/'), to!);
        }
        let art = start;
        for (let round = 0; round < rounds; round++) {
          const side = art.length % 2 === 0 ? 2 : 3;
          const next: string[] = [];
          for (let row = 0; row < art.length; row += side) {
            const band = art.slice(row, row + side);
            const grown = list(side + 1, () => '');
            for (let column = 0; column < art.length; column += side) {
              const tile = band.map((line) => line.slice(column, column + side)).join('/');
              rules.get(tile)!.forEach((piece, at) => (grown[at] += piece));
            }
            next.push(...grown);
          }
          art = next;
        }
        return art.reduce((lit, line) => lit + line.split('#').length - 1, 0);
      },
    ];
  },
  'short cuts through a maze'(size) {
    const text = maze(size / 4);
    const jumps = [...kit.cartesian(kit.range(-3, 4), kit.range(-3, 4))];
    return [
      () => {
        const map = kit.grid(text);
        const { costs } = kit.gridBfs({
          grid: map,
          start: map.find('S'),
          open: (to) => to !== '#',
        });
        let found = 0;
        for (const [cell, cost] of costs) {
          for (const jump of jumps) if ((costs.get(kit.add(cell, jump)) ?? 0) > cost + 6) found++;
        }
        return found;
      },
      () => {
        const rows = rowsOf(text);
        const costs = new Map([['0,0', 0]]);
        const queue: [number, number, number][] = [[0, 0, 0]];
        for (const [row, column, cost] of queue) {
          for (const [down, right] of STEPS) {
            const key = `${row + down},${column + right}`;
            if ((rows[row + down]?.[column + right] ?? '#') === '#' || costs.has(key)) continue;
            costs.set(key, cost + 1);
            queue.push([row + down, column + right, cost + 1]);
          }
        }
        let found = 0;
        for (const [row, column, cost] of queue) {
          for (const [down, right] of jumps) {
            if ((costs.get(`${row + down},${column + right}`) ?? 0) > cost + 6) found++;
          }
        }
        return found;
      },
    ];
  },
  'a guard who walks in circles'(size) {
    const side = sideOf(size / 20);
    const text = list(side, () => list(side, () => (random(12) === 0 ? '#' : '.')).join('')).join(
      '\n',
    );
    const starts = list(size / 50, () => numbers(2, side) as kit.Cell);
    return [
      () => {
        const map = kit.grid(text);
        return starts.filter((at) => {
          const seen = new kit.ValueSet<[kit.Cell, kit.Cell]>();
          for (let way = kit.UP; map.inBounds(at);) {
            if (seen.has([at, way])) return true;
            seen.add([at, way]);
            if (map.get(kit.add(at, way)) === '#') way = kit.turnRight(way);
            else at = kit.add(at, way);
          }
          return false;
        }).length;
      },
      () => {
        const rows = rowsOf(text);
        return starts.filter(([row, column]) => {
          const seen = new Set<string>();
          for (let way = 0; rows[row]?.[column] !== undefined;) {
            const key = `${row},${column},${way}`;
            if (seen.has(key)) return true;
            seen.add(key);
            const [down, right] = STEPS[way]!;
            if (rows[row + down]?.[column + right] === '#') way = (way + 1) % 4;
            else [row, column] = [row + down, column + right];
          }
          return false;
        }).length;
      },
    ];
  },
  'keys to collect'(size) {
    const names = list(size > 1e5 ? 14 : 9, (at) => String.fromCharCode(97 + at));
    const doors = new Map(names.map((name) => [name, list(4, () => names[random(names.length)]!)]));
    names.forEach((name, at) => doors.get(name)!.push(names[(at + 1) % names.length]!));
    return [
      () =>
        kit.bfs({
          start: { at: 'a', keys: new kit.ValueSet<string>() },
          next: ({ at, keys }) => doors.get(at)!.map((to) => ({ at: to, keys: keys.union([to]) })),
        }).costs.size,
      () => {
        const seen = new Set(['a:']);
        const queue = [{ at: 'a', keys: [] as string[] }];
        for (const { at, keys } of queue) {
          for (const to of doors.get(at)!) {
            const next = keys.includes(to) ? keys : [...keys, to].sort();
            const key = `${to}:${next.join()}`;
            if (seen.has(key)) continue;
            seen.add(key);
            queue.push({ at: to, keys: next });
          }
        }
        return seen.size;
      },
    ];
  },
  'cubes that live in space'(size) {
    const text = maze(size / 200);
    const survives = (count: number, isLit: boolean): boolean =>
      count === 3 || (count === 2 && isLit);
    return [
      () => {
        let lit = new kit.ValueSet<number[]>(
          kit
            .grid(text)
            .cells('#')
            .map((cell) => [...cell, 0]),
        );
        for (let round = 0; round < 6; round++) {
          const counts = new kit.Counter<number[]>();
          for (const cube of lit)
            for (const other of kit.around(cube, { diagonals: true })) counts.add(other);
          const next = new kit.ValueSet<number[]>();
          for (const [cube, count] of counts) if (survives(count, lit.has(cube))) next.add(cube);
          lit = next;
        }
        return lit.size;
      },
      () => {
        let lit = new Set(
          rowsOf(text).flatMap((line, x) =>
            line.flatMap((held, y) => (held === '#' ? [`${x},${y},0`] : [])),
          ),
        );
        for (let round = 0; round < 6; round++) {
          const counts = new Map<string, number>();
          for (const cube of lit) {
            const [x, y, z] = cube.split(',').map(Number) as [number, number, number];
            for (let at = 0; at < 27; at++) {
              const key = `${x + (at % 3) - 1},${y + (Math.floor(at / 3) % 3) - 1},${z + Math.floor(at / 9) - 1}`;
              if (key !== cube) counts.set(key, (counts.get(key) ?? 0) + 1);
            }
          }
          const next = new Set<string>();
          for (const [cube, count] of counts) if (survives(count, lit.has(cube))) next.add(cube);
          lit = next;
        }
        return lit.size;
      },
    ];
  },
  'paths through a network'(size) {
    const names = list(size / 4, (at) => `${word(1e6)}${at}`);
    const later = (at: number): string =>
      names[Math.min(names.length - 1, at + 1 + random(size / 40))]!;
    const text = names
      .slice(0, -1)
      .map((name, at) => `${name}: ${[...new Set(list(4, () => later(at)))].join(' ')}`)
      .join('\n');
    const outputs = (): Map<string, string[]> =>
      new Map(
        text
          .split('\n')
          .map((line) => line.split(': '))
          .map(([name, rest]) => [name!, rest!.split(' ')]),
      );
    return [
      () => kit.graph(outputs(), { directed: true }).countPaths(names[0]!, names.at(-1)!),
      () => {
        const next = outputs();
        const known = new Map([[names.at(-1)!, 1n]]);
        function ways(name: string): bigint {
          if (!known.has(name))
            known.set(
              name,
              next.get(name)!.reduce((all, to) => all + ways(to), 0n),
            );
          return known.get(name)!;
        }
        return ways(names[0]!);
      },
    ];
  },
};
