import { escapeControls } from '@p/io';
import type { DayResult, Member } from '../site/leaderboard.ts';
import { formatClock } from '../units.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

const MARKS = [colours.dim('·'), colours.cyan('☆'), colours.yellow('★')];
const LONGEST_NAME = 40;

export function printLeaderboard(members: Member[]): void {
  const days = members[0]?.stars.map((_, index) => String(index + 1).padStart(2)) ?? [];
  const rows = members.map(({ name, score, stars }) => [
    String(1 + members.findIndex((other) => other.score === score)),
    String(score),
    String(stars.reduce((sum, count) => sum + count, 0)),
    stars.map((count) => MARKS[Math.min(2, count)]).join(''),
    shortened(name),
  ]);
  // Two lines of digits, so that a day takes one column.
  const [tens, units] = [0, 1].map((place) => days.map((day) => day[place]).join(''));
  print(
    formatTable(
      [['', '', '', tens!, ''], ['rank', 'score', 'stars', units!, 'name'], ...rows],
      'rrrll',
    ),
  );
}

export function printDayResults(results: DayResult[]): void {
  const rows = results.map(({ name, part1, part2 }, index) => [
    String(index + 1),
    ...[part1, part2].map((seconds) => (seconds === null ? '' : formatClock(seconds))),
    shortened(name),
  ]);
  print(formatTable([['rank', 'part 1', 'part 2', 'name'], ...rows], 'rrrl'));
}

function shortened(name: string): string {
  return escapeControls([...name].slice(0, LONGEST_NAME).join(''));
}
