// Runs Node on a terminal of its own, and connects that to this process's input and output. It is a
// process, since node-pty is not safe in vitest's threads.
import { spawn } from '@lydell/node-pty';

// Windows's own console would redraw the output in escape codes of its choosing.
const terminal = spawn(process.execPath, process.argv.slice(2), { cols: 200, useConptyDll: true });
terminal.onData((text) => process.stdout.write(text));
terminal.onExit(({ exitCode, signal }) => {
  process.stdout.write('', () => process.exit(signal ? 128 + signal : exitCode));
});
process.stdin.setEncoding('utf8').on('data', (text) => terminal.write(text));
