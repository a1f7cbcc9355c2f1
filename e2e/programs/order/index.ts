import './first.ts';
import './second.cjs';
import 'logging';
import './third.js';
export const part1 = () => globalThis.order.join();
