export function sum() {}
