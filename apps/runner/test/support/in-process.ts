// Runs the commands in this process, which takes a millisecond where a real one takes two hundred.
// Only the sandbox, the clock and the terminal are stand-ins. The tests in e2e/ have the real ones.
import { EventEmitter } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { runCommand } from '../../src/cli/dispatch.ts';
import { Failure, toTracedFailure } from '../../src/failure.ts';
import { forgetMarkedFunctions } from '../../src/sandbox/worker/sharing.ts';
import { tasks } from '../../src/sandbox/worker/tasks.ts';
import { entryOf } from '../../src/workspace/packages.ts';
import * as output from '../../src/write-all.ts';
import { argumentsOf, createFolder } from './folder.ts';

/** A closed port, so that a test that forgets its mock still cannot reach the real site. */
const BASE_ENV = { AOC_URL: 'http://127.0.0.1:1', AOC_SESSION: '', AOC_CONTACT: '', CI: '' };
const PROXY_VARIABLES = Object.keys(process.env).filter((name) =>
  /^(https?|no)_proxy$/i.test(name),
);

/** A solver that throws this is stopped as if it had passed its timeout. */
export const ENDLESS = "() => { throw 'endless'; }";

let loads = 0;

/** A solver is one file of plain JavaScript, and gets fresh variables in each session. */
function load(puzzle) {
  forgetMarkedFunctions();
  const source = `${readFileSync(entryOf(puzzle), 'utf8')}\n// ${loads++}`;
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(source)}`);
}

function createSandbox(context, { modules, calls, standIns }) {
  async function withSession(puzzle, use) {
    let module;
    async function call(task, argument, timeout) {
      calls.push({ puzzle: puzzle.name, task, timeout, variant: argument.variant });
      try {
        module ??= { ...(modules[puzzle.name] ?? (await load(puzzle))) };
        return structuredClone(await (standIns[task] ?? tasks[task])(module, argument));
      } catch (error) {
        if (error !== 'endless') throw new Failure(toTracedFailure(error));
        if (timeout === undefined) throw new Error('this would never end', { cause: error });
        throw new Failure({ kind: 'timeout', message: `timed out after ${timeout} s` });
      }
    }
    return use({ call });
  }
  const idle = { connect() {}, warmUp() {}, interrupt() {}, stop() {} };
  const sandbox = { context, withSession, sources: new EventEmitter(), ...idle };
  return { ...sandbox, muted: sandbox };
}

/** `modules` are puzzles that the test has imported, by name. */
export function createWorkspace(modules = {}) {
  const folder = createFolder();
  const clock = {
    time: Date.UTC(2026, 0, 1),
    now: () => clock.time,
    sleep: async (ms) => void (clock.time += ms),
  };
  /** What the sandbox was asked in the last command. */
  const calls = [];
  /** By name, the tasks that a test does in its own way. Counting blocks needs a real worker. */
  const standIns = { keepsWork: () => false };
  afterAll(() => void vi.unstubAllEnvs());

  async function run(words, { env = {}, cwd = '', printed = { stdout: '', stderr: '' } } = {}) {
    vi.unstubAllEnvs();
    for (const name of PROXY_VARIABLES) vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries({ ...BASE_ENV, ...env })) vi.stubEnv(name, value);
    vi.spyOn(output, 'writeAll').mockImplementation((descriptor, bytes) => {
      printed[descriptor === 1 ? 'stdout' : 'stderr'] += bytes;
    });
    const context = {
      home: folder.root,
      inWorkspace: true,
      cwd: folder.path(cwd),
      scratch: mkdtempSync(join(folder.parent, 'scratch-')),
      version: '1.2.3',
      clock,
    };
    calls.length = 0;
    const sandbox = createSandbox(context, { modules, calls, standIns });
    const code = await runCommand(sandbox, argumentsOf(words));
    return { code, ...printed };
  }

  const json = async (words, options) => JSON.parse((await run(`${words} --json`, options)).stdout);
  return { ...folder, clock, calls, standIns, run, json };
}
