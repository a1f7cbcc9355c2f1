import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../../scripts/src/programs.ts';
import { ROOT } from '../support/workspace.ts';

test.each(['springs', 'bricks', 'kendoku'])(
  'the built %s gives its recorded answers in plain Node',
  (name) => {
    const example = join(ROOT, 'inputs', name, 'example');
    const program = `
    import { part1, part2 } from '@p/${name}';
    import { readFileSync } from 'node:fs';
    const input = readFileSync(process.argv[1], 'utf8');
    console.log(JSON.stringify({ part1: String(part1(input)), part2: String(part2(input)) }));`;
    const node = [process.execPath, '--input-type=module', '--eval', program];
    const { stdout } = runProgram(import.meta.dirname, [...node, `${example}.txt`]);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(`${example}.answers.json`, 'utf8')));
  },
);
