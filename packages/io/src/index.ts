export { type Cell, checkCell, hasDiagonals, noCell, type Point, pointsAround } from './cell.ts';
export {
  describeCharacter,
  expectedAt,
  InputError,
  inputErrorAt,
  isBinary,
  type Place,
} from './errors.ts';
export { Grid } from './grid.ts';
export { blocks, type Line, lines, nonBlankLines, words } from './lines.ts';
export { checkNoMore, checkOptions, describe, isList, wrongCall } from './misuse.ts';
export { bigints, digits, ints, ubigints, uints } from './numbers.ts';
export { CONTENTS, INSPECT, KIND, REBUILD, type Species, SPECIES } from './protocol.ts';
export { grid } from './read-grid.ts';
export { type Row, rectangleRows } from './rectangle.ts';
export { columnsOf } from './rows.ts';
export { escapeControls, quote } from './show.ts';
export { MAX_QUOTED_TITLES, titleNote } from './titles.ts';
