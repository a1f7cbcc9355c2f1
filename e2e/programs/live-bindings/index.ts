import { bump, count } from 'counting';
import * as own from './other';
export function part1() {
  bump();
  own.bump();
  return `${count} ${own.count} ${Object.prototype.toString.call(own)}`;
}
