const LONGEST_QUOTE = 40;

/** The text with control and invisible characters spelled out, so that it is safe to print. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.codePointAt(0)!;
    return code < 256 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
  });
}

/** A piece of input as an error message should show it: quoted, escaped and short. */
export function quote(text: string): string {
  const ellipsis = text.length > LONGEST_QUOTE ? '…' : '';
  return `"${escapeControls(text.slice(0, LONGEST_QUOTE))}${ellipsis}"`;
}
