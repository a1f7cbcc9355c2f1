export async function part1() {
  const name = './other.ts';
  const [first, again, fresh] = await Promise.all([name, name, `${name}?fresh`].map((it) => import(it)));
  const missing = await import(`${name}.missing`).catch((error) => error.code);
  return [first === again, first.id === fresh.id, missing].join();
}
