export type { Cell, Point } from './cell.ts';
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
export { bigints, digits, ints, ubigints, uints } from './numbers.ts';
export { grid } from './read-grid.ts';
export { type Row, rectangleRows } from './rectangle.ts';
export { escapeControls, quote } from './show.ts';
export { titleNote } from './titles.ts';
