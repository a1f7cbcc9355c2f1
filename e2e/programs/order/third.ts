await null;
globalThis.order.push('third');
export {};
