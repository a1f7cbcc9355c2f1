import { escapeControls } from '@p/io';
import type { DayResult, Member } from '../site/leaderboard.ts';
import { sum } from '../total.ts';
import { formatClock } from '../units.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

/** For a day with no star, one, and two. */
const MARKS = [colours.dim('·'), colours.cyan('☆'), colours.yellow('★')];
const LONGEST_NAME = 40;

export function printLeaderboard(members: Member[]): void {
  const days = members[0]?.stars.map((_, index) => String(index + 1).padStart(2)) ?? [];
  // Equal scores share a rank.
  const rankOf = (score: number): number => 1 + members.findIndex((other) => other.score === score);
  const rows = members.map(({ name, score, stars }) => [
    String(rankOf(score)),
    String(score),
    String(sum(stars)),
    stars.map((count) => MARKS[Math.min(2, count)]).join(''),
    nameCell(name),
  ]);
  // Two lines of digits, so that a day takes one column.
  const tens = days.map((day) => day[0]).join('');
  const units = days.map((day) => day[1]).join('');
  const header = [
    ['', '', '', tens, ''],
    ['rank', 'score', 'stars', units, 'name'],
  ];
  print(formatTable([...header, ...rows], 'rrrll'));
}

export function printDayResults(results: DayResult[]): void {
  const rows = results.map(({ name, part1, part2 }, index) => [
    String(index + 1),
    formatClock(part1),
    part2 === null ? '' : formatClock(part2),
    nameCell(name),
  ]);
  print(formatTable([['rank', 'part 1', 'part 2', 'name'], ...rows], 'rrrl'));
}

function nameCell(name: string): string {
  return escapeControls([...name].slice(0, LONGEST_NAME).join(''));
}
