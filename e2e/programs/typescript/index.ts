import { Cell, Way } from './other.js';
namespace Sizes {
  export const small = 2;
}
class Walker {
  steps: number;
  constructor(readonly at: Cell) {}
}
export const part1 = () => [Way[Way.Down], Sizes.small, Object.keys(new Walker([1, 2]))].join();
