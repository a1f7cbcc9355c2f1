// A printed timing looks like any other number. It gives itself away when the clocks jump.

const JUMP_MS = 1000;

/** From now on, each look at a clock finds it further ahead. */
export function makeClocksJump(): void {
  let aheadMs = 0;
  const jump = (): number => (aheadMs += JUMP_MS);

  const dateNow = Date.now;
  Date.now = () => dateNow() + jump();
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, given) =>
      Reflect.construct(RealDate, given.length > 0 ? given : [Date.now()]) as Date,
  });

  const performanceNow = performance.now.bind(performance);
  performance.now = () => performanceNow() + jump();

  const nanoseconds = process.hrtime.bigint.bind(process.hrtime);
  process.hrtime.bigint = () => nanoseconds() + BigInt(jump()) * 1_000_000n;
}
