// What a grid has in common with the rest of `@p/kit`. None of it is meant for a solver.
// The kit's build takes in a copy of its own, so nothing here may need to exist only once.
export { asCallback, bindMethods, parameterCount, PARAMETERS } from './callbacks.ts';
export { callerOf, isBuiltIn } from './callers.ts';
export { checkCell, hasDiagonals, noCell, pointsAround } from './cell.ts';
export {
  checkNoMore,
  checkOptions,
  describe,
  frozenByMemo,
  isList,
  unlessIndex,
  wrongCall,
} from './misuse.ts';
export { CONTENTS, FREEZE, INSPECT, KIND, REBUILD, type Species, SPECIES } from './protocol.ts';
export { columnsOf } from './rows.ts';
