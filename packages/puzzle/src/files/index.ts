export { decodeText, readInputText, readText } from './text.ts';
export * from './recorded.ts';
