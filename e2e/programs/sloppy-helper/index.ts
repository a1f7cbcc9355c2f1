import { count } from './helper.cjs';
import both from 'both';
export const part1 = () => count() + both;
