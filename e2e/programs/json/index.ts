import data, { size } from './data.json';
import again from './data.json' with { type: 'json' };
export const part1 = () => data.size + size + again.size;
