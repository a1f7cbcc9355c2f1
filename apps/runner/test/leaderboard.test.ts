import { expect, test } from 'vitest';
import { createDay } from './support/nuts.ts';

const { clock, run, site } = await createDay();

test('commands together send four requests in a burst, and then one every three seconds', async () => {
  const [start, times] = [clock.time, []];
  site.respond = (response) => {
    times.push(clock.time - start);
    response.end();
  };
  await Promise.all([1, 2, 3, 4, 5, 6].map((id) => run(`leaderboard ${id} --year 2022`)));
  expect(times).toEqual([0, 0, 0, 0, 3000, 6000]);
});

test('a leaderboard is asked for once in 15 minutes, and shows stars by day', async () => {
  const star = { get_star_ts: Date.UTC(2025, 11, 2, 6, 2, 3) / 1000 };
  const members = {
    1: { id: 1, name: null, local_score: 2, completion_day_level: { 2: { 1: star } } },
    2: {
      id: 2,
      name: 'x\x1b[2J',
      local_score: 7,
      completion_day_level: { 1: { 1: star, 2: star } },
    },
  };
  site.respond = (response) => response.end(JSON.stringify({ members }));
  const table = /1 +7 +2 +★·{11} +x\\x1b\[2J\n +2 +2 +1 +·☆·{10} +\(anonymous user #1\)[^]* ago/;
  for (let time = 0; time < 2; time++)
    expect((await run('leaderboard 77 --year 2025')).stdout).toMatch(table);
  expect((await run('leaderboard 77 --year 2025 --day 1')).stdout).toMatch(
    /1 +25:02:03 +25:02:03 +x/,
  );
  expect(JSON.parse((await run('leaderboard 77 --year 2025 --day 2 --json')).stdout)).toEqual([
    { name: '(anonymous user #1)', part1: 3723, part2: null },
  ]);
  expect(site.asked()).toEqual(['GET /2025/leaderboard/private/view/77.json']);
  clock.time += 15 * 60_000 - 1;
  await run('leaderboard 77 --year 2025');
  expect(site.requests).toHaveLength(1);
  clock.time += 1;
  await run('leaderboard 77 --year 2025');
  expect(site.requests).toHaveLength(2);
});
