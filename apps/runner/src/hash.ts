/** In hexadecimal. */
export function sha256(content: string | Uint8Array): string {
  // Most runs hash nothing, and this module takes a while to load.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}
