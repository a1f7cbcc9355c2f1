// A CPU profile knows which function called another, but not from which line. So while a solver is
// profiled, the host interrupts it now and then, and has it look at its own stack.
import { Session } from 'node:inspector';
import type { Worker } from 'node:worker_threads';
import { ON_INTERRUPT } from './protocol.ts';

const PAUSE_MS = 2;

const INTERRUPT = JSON.stringify({
  id: 1,
  method: 'Runtime.evaluate',
  params: { expression: `globalThis['${ON_INTERRUPT}']?.()` },
});

/** Goes on until the worker ends. */
export function keepInterrupting(worker: Worker): void {
  const session = new Session();
  const interrupt = (sessionId: string): void =>
    session.post('NodeWorker.sendMessageToWorker', { sessionId, message: INTERRUPT });
  let timer: NodeJS.Timeout | undefined;

  session.connect();
  session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
    if (workerInfo.workerId === String(worker.threadId))
      timer = setTimeout(interrupt, 0, sessionId);
  });
  session.on('NodeWorker.receivedMessageFromWorker', ({ params: { sessionId } }) => {
    timer = setTimeout(interrupt, PAUSE_MS, sessionId);
  });
  session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  worker.once('exit', () => {
    clearTimeout(timer);
    session.disconnect();
  });
}
