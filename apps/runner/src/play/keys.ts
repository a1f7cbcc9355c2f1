// Tells a key from a word that was meant for a shell. A key counts when it stands alone: nothing was
// typed on its line before it, and nothing follows at once but Enter.

/** Longer than the gap between two letters of a typed word. */
const ALONE_MS = 500;
/** After this long, what was typed is forgotten, as after Enter. */
const FORGET_MS = 1200;

/**
 * Returns a listener for terminal input. `onPress` is called at once for a first key. The action that
 * it returns runs if no other key follows.
 */
export function singleKeyFilter(
  onPress: (key: string) => (() => void) | undefined,
): (typed: string) => void {
  let pending: (() => void) | undefined;
  let isTyping = false;
  let timer: NodeJS.Timeout | undefined;
  const finish = (): void => {
    const action = pending;
    pending = undefined;
    isTyping = false;
    action?.();
  };
  return (typed) => {
    clearTimeout(timer);
    const text = typed.replace(/\r?\n$|\r$/, '');
    const endsInEnter = text !== typed;
    if (text !== '') {
      pending = text.length === 1 && !isTyping ? onPress(text.toLowerCase()) : undefined;
      isTyping = true;
    }
    if (endsInEnter && text.length <= 1) {
      finish();
      return;
    }
    // Longer text with a line end was pasted, and the rest of the paste may still come.
    timer = setTimeout(finish, pending || endsInEnter ? ALONE_MS : FORGET_MS);
  };
}
