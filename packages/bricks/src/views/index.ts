import { svg } from './svg.ts';
import { changes, materials, picture } from './text.ts';

export const views = { picture, svg, materials, changes };
