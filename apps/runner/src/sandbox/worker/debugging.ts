import inspector from 'node:inspector';
import { refusal } from '../../failure.ts';

/** Where Chrome and editors look by themselves. */
const PORT = 9229;
const ANY_FREE_PORT = 0;

/** The debugger attaches to this very worker, so any client will do. Node prints the address. */
export function waitForDebugger(): void {
  inspector.open(PORT, '127.0.0.1');
  if (!inspector.url()) inspector.open(ANY_FREE_PORT, '127.0.0.1');
  if (!inspector.url()) throw refusal('no port could be opened for the debugger');
  inspector.waitForDebugger();
}
