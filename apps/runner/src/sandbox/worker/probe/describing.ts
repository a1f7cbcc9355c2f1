// What a loaded program offers, as plain data.
import { answerText, AOC_PARTS } from '@p/puzzle';
import type { AocrunnerCall, Exports } from '@p/puzzle/adopted';
import type { AocrunnerTest, Export, Method, Observation, Returned } from '../../trial.ts';

/** A larger or deeper object is the day's data, and no report of its answers. */
const MOST_MEMBERS = 20;
const DEEPEST_MEMBER = 3;

/** The value itself, or else the members of an array or an object. Empty for nothing. */
export function describeReturned(value: unknown, keys: string[] = []): Returned[] {
  if (value === undefined || value === null || value === '') return [];
  if (typeof value === 'object') {
    const members = Object.entries(value);
    if (members.length > MOST_MEMBERS || keys.length === DEEPEST_MEMBER) return [];
    return members.flatMap(([key, member]) => describeReturned(member, [...keys, key]));
  }
  try {
    return [{ keys, text: answerText(value)!, isFaulty: false }];
  } catch {
    const text = typeof value === 'number' ? String(value) : `a ${typeof value}`;
    return [{ keys, text, isFaulty: true }];
  }
}

/** Its functions, its classes, and its objects that have methods. */
export function describeExports(exports: Exports): Export[] {
  const names = new Set(Object.keys(exports));
  if (typeof exports === 'function' || methodsOf(exports).length > names.size) names.add('default');
  return [...names].flatMap((name): Export | [] => {
    const value = exports[name];
    if (typeof value === 'function') {
      const prototype = Object.getOwnPropertyDescriptor(value, 'prototype');
      const isClass = prototype?.writable === false;
      const methods = isClass ? methodsOf(prototype.value as object) : [];
      return { name, kind: isClass ? 'class' : 'function', parameterCount: value.length, methods };
    }
    const methods = typeof value === 'object' && !isCollection(value) ? methodsOf(value) : [];
    return methods.length > 0 ? { name, kind: 'object', parameterCount: 0, methods } : [];
  });
}

function isCollection(value: object | null): boolean {
  return value === null || Symbol.iterator in value || value instanceof RegExp;
}

/** Its own and those that it inherits, but for those of every object. */
function methodsOf(object: object | null): Method[] {
  if (object === null || object === Object.prototype || object === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(
    ([name, { value }]) =>
      typeof value === 'function' && name !== 'constructor' && name !== 'default'
        ? { name, parameterCount: (value as () => void).length }
        : [],
  );
  const inherited = methodsOf(Object.getPrototypeOf(object) as object | null);
  return [...own, ...inherited.filter(({ name }) => !own.some((method) => method.name === name))];
}

export function describeAocrunner(call: AocrunnerCall | undefined): Observation['aocrunner'] {
  if (!call) return undefined;
  const partOf = (part: number): AocrunnerCall['part1'] => (part === 1 ? call.part1 : call.part2);
  const parts = AOC_PARTS.filter((part) => partOf(part)?.solution);
  const samples: AocrunnerTest[] = [];
  for (const part of parts) {
    for (const { input, expected } of partOf(part)!.tests ?? []) {
      // aocrunner's template leaves both of these empty.
      if (String(input ?? '').trim() === '' || (expected ?? '') === '') continue;
      const text = call.trimTestInputs === false ? String(input) : unindented(String(input));
      samples.push({ part, input: text, expected: String(expected) });
    }
  }
  return { parts, samples, inputFile: call.inputFile };
}

/** As aocrunner does it: the smallest indent goes from each line, and then the space around the whole. */
function unindented(text: string): string {
  const indents = text.match(/^[^\S\n]*(?=\S)/gm)!.map(({ length }) => length);
  return text.replace(new RegExp(`^.{${Math.min(...indents)}}`, 'gm'), '').trim();
}
