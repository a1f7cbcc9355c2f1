import { layers } from './layers.ts';
import { svg } from './svg.ts';
import { changes, materials, picture } from './text.ts';

export const views = { picture, svg, layers, materials, changes };
