// These would each take a worker of their own as recorded answers, which costs far more than solving them.
import { answersAgree, answerText } from '@p/puzzle';
import { expect, test } from 'vitest';
import * as puzzle from '../src/index.ts';
import cases from './cases/small.json';

test.each(Object.entries(cases))('%s has its answers', (_, { lines, ...answers }) => {
  const input = lines.join('\n');
  for (const [name, expected] of Object.entries(answers)) {
    const answer = answerText(puzzle[name](input));
    const agree = answersAgree(puzzle, Number(name.at(-1)), [answer, expected], [input]);
    expect(agree, `${name} is ${answer}, and not ${expected}`).toBe(true);
  }
});
