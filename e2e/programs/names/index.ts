import { sum as theirs } from './other.ts';
class Point {
  static origin = new Point();
}
function sum() {}
function nested() {
  function sum() {}
  return sum;
}
export const part1 = () => [Point.origin.constructor, sum, theirs, nested()].map((f) => f.name).join();
