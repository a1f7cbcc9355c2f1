// Text and a list of lines both have a length, and can be indexed and looped over. So what a function
// takes is known only once it uses something that one of them lacks.

/** Acts as the text until then. At that point it tells, and throws to end the call. */
export function spyOn(text: string, tell: (takenFor: 'text' | 'list') => void): string {
  const members = Object(text) as Record<string | symbol, unknown>;
  const spy = new Proxy(members, {
    get(_, key) {
      const takenFor = onlyOwnerOf(key);
      if (takenFor) {
        tell(takenFor);
        throw new Error('the call has shown what it takes');
      }
      const member = members[key];
      return typeof member === 'function' ? (member.bind(text) as unknown) : member;
    },
  });
  // It passes for a string only as long as nothing asks for its type.
  return spy as unknown as string;
}

function onlyOwnerOf(key: string | symbol): 'text' | 'list' | undefined {
  // A list can be turned into a string too, but no solver means to do that.
  if (key === Symbol.toPrimitive || key === 'toString') return 'text';
  const isOfText = key in String.prototype;
  const isOfList = key in Array.prototype;
  if (isOfText === isOfList) return undefined;
  return isOfText ? 'text' : 'list';
}
