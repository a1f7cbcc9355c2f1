/**
 * `map` and `reduce` hand their callback an index and the array too. For a function that takes any
 * count of numbers, this leaves those two out.
 */
export function withoutCallbackExtras<T>(args: T[]): T[] {
  return args.length > 2 && typeof args[args.length - 1] === 'object' ? args.slice(0, -2) : args;
}
