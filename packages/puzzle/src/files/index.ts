export { decodeText, digestOfBytes, digestOfInput, readInputText, readText } from './text.ts';
export * from './recorded.ts';
