// The ways in which an author's runner might call a day, going by what the day exports.
import type { Export, Method } from '../sandbox/trial.ts';
import { methodForPart, PARSER_NAME, SOLVER_NAME } from './exports.ts';

/** For a call that returns both answers. */
export function picking(expression: string, keys: string[]): string {
  const both = `(await ${expression})`;
  if (keys[0] === '0') return `${both}[part - 1]`;
  const methods = keys.map((name) => ({ name, parameterCount: 0 }));
  return memberByPart(both, methods) ?? `Object.values(${both})[part - 1]`;
}

/** The likeliest first. Only plain names are used, since the line is for a shell. */
export function possibleCalls(all: Export[], solvesBoth: boolean): string[] {
  const exports = all.filter(({ name }) => /^\w+$/.test(name));
  const functions = exports.filter(({ kind }) => kind === 'function');
  const parser = functions.find(({ name }) => PARSER_NAME.test(name));
  const given = ['lines', 'input', "'input.txt'", 'lines.map(Number)'];
  if (parser) given.unshift(`day.${parser.name}(input)`);

  const calls = callsOn('day', functions, given, solvesBoth);
  // A name with the day's number in it is another on each day.
  const names = [...new Set(exports.map(({ name }) => name))];
  const isNumbered = names.every((name) => /day_?\d|\d\d/i.test(name));
  const isOnlyOne = isNumbered && names.length === (solvesBoth ? 1 : 2);
  if (isNumbered && solvesBoth && functions.length === 2)
    calls.unshift(...callsOf('Object.values(day)[part - 1]', functions[0]!, given, false));

  for (const one of exports) {
    const owner = isOnlyOne ? '(Object.values(day)[0])' : `day.${one.name}`;
    if (one.kind === 'object') calls.push(...callsOn(owner, one.methods, given, solvesBoth));
    if (one.kind === 'function' && isOnlyOne) calls.push(...callsOf(owner, one, given, solvesBoth));
    if (one.kind === 'class') calls.push(...callsOnInstance(owner, one, given, solvesBoth));
  }
  return calls;
}

/** The input goes to the constructor, or else to the method. */
function callsOnInstance(
  owner: string,
  { methods, parameterCount }: Export,
  given: string[],
  solvesBoth: boolean,
): string[] {
  const made = given.flatMap((one) => callsOn(`new ${owner}(${one})`, methods, [''], solvesBoth));
  const handed = callsOn(`new ${owner}()`, methods, given, solvesBoth);
  return parameterCount > 0 ? [...made, ...handed] : [...handed, ...made];
}

function callsOn(owner: string, all: Method[], given: string[], solvesBoth: boolean): string[] {
  const methods = all.filter(({ name }) => /^\w+$/.test(name));
  const byPart = memberByPart(owner, methods);
  if (byPart) return callsOf(byPart, methodForPart(methods, 1)!, given, false);

  const solvers = methods.filter(({ name }) => !PARSER_NAME.test(name));
  const isOnlyOne = new Set(solvers.map(({ name }) => name)).size === 1;
  const solver = solvers.find(({ name }) => SOLVER_NAME.test(name) || isOnlyOne);
  return solver ? callsOf(`${owner}.${solver.name}`, solver, given, solvesBoth) : [];
}

/** `given` is what its first argument might be, where '' is none. */
function callsOf(callee: string, method: Method, given: string[], mayTakePart: boolean): string[] {
  // The count leaves out a parameter that has a default.
  const firsts = method.parameterCount === 0 ? ['', ...given.slice(0, 2)] : given;
  const seconds = mayTakePart && method.parameterCount > 0 ? ['', 'part', 'part === 2'] : [''];
  const lists = seconds.flatMap((second) => firsts.map((first) => [first, second].filter(Boolean)));
  return lists.map((list) => `${callee}(${list.join(', ')})`);
}

/** As in `day['part' + part]`, if members are named for the parts. */
function memberByPart(owner: string, methods: Method[]): string | undefined {
  const first = methodForPart(methods, 1)?.name;
  const second = methodForPart(methods, 2)?.name;
  if (!first) return undefined;
  const stem = first.slice(0, -1);
  if (first.endsWith('1') && (!second || second === `${stem}2`))
    return `${owner}['${stem}' + part]`;
  return second ? `${owner}[part === 1 ? '${first}' : '${second}']` : `${owner}.${first}`;
}
