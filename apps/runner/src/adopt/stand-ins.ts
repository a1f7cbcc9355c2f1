// Packages that a collection imports, and that @p/puzzle/adopted answers for. Each is one file in the library.

export const STAND_INS: Record<string, string> = {
  aocrunner: `// Stands in for aocrunner, and hands the solutions to the day's adapter.
module.exports = (...args) => globalThis[Symbol.for('aocrunner')]?.(...args);
module.exports.default = module.exports;
`,
  bun: `// Stands in for Bun's own module, with what the day's adapter has made of Bun.
const { file, stdin, argv, env, nanoseconds, resolveSync } = globalThis.Bun;
module.exports = { file, stdin, argv, env, nanoseconds, resolveSync };
`,
};
