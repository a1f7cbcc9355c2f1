/** The table of groups x slack in bigints, with nothing skipped. It trusts its input. */
export function plainBigintTable(input: string, copies: number): bigint {
  let total = 0n;
  for (const line of input.trim().split('\n')) {
    const [springs, list] = line.split(' ') as [string, string];
    const row = `${new Array<string>(copies).fill(springs).join('?')}.`;
    const sizes = new Array<string>(copies).fill(list).join().split(',').map(Number);
    const shifts = sizes.reduce((left, size) => left - size - 1, row.length + 1);
    if (shifts <= 0) continue;
    const room = new Int32Array(row.length + 1);
    for (let at = row.length - 1; at >= 0; at--) room[at] = row[at] === '.' ? 0 : room[at + 1]! + 1;
    const ways = new Array<bigint>(shifts).fill(0n).fill(1n, 0, row.indexOf('#') + 1 || shifts);
    let start = 0;
    for (const size of sizes) {
      let sum = 0n;
      for (let shift = 0; shift < shifts; shift++) {
        if (row[start + shift + size] === '#') sum = 0n;
        else if (room[start + shift]! >= size) sum += ways[shift]!;
        ways[shift] = sum;
      }
      start += size + 1;
    }
    total += ways[shifts - 1]!;
  }
  return total;
}

/** The least that a text-to-text solver does: encode, touch each byte once, decode. */
export function byteFloor(input: string): string {
  const bytes = new TextEncoder().encode(input);
  for (let at = 0; at < bytes.length; at++) bytes[at]! ^= 1;
  return new TextDecoder().decode(bytes);
}
