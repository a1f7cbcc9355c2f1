import { parentPort } from 'node:worker_threads';
import both from 'both';
parentPort.postMessage(both);
