export { describeCharacter, expectedAt, InputError, inputErrorAt, type Place } from './errors.ts';
export { type Cell, type Grid, grid } from './grid.ts';
export { blocks, type Line, lines, nonBlankLines, words } from './lines.ts';
export { bigints, digits, ints, ubigints, uints } from './numbers.ts';
export { type Row, rectangleRows } from './rectangle.ts';
export { escapeControls, quote } from './show.ts';
