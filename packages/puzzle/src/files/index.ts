export { decodeText, readText } from './text.ts';
export * from './recorded.ts';
