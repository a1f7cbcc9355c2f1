const twice = (method: () => number) => () => 2 * method();
class Counter {
  @twice
  one() {
    return 1;
  }
}
export function part1() {
  let freed = 0;
  {
    using _ = { [Symbol.dispose]: () => freed++ };
  }
  return Counter.name + new Counter().one() + freed;
}
