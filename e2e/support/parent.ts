/** Prints its id, and goes on through a Ctrl-C and a closing terminal. It ends by itself after a test that has failed. */
const GRANDCHILD = `process.on('SIGINT', () => {}).on('SIGHUP', () => {}); console.log(process.pid); setTimeout(() => {}, 100_000);`;

/** A solver that starts a program through a shell, as `exec` does, prints both ids, and then does `ending`. */
export const parentSolver = (ending = 'for (;;);') => `import { spawn } from 'node:child_process';
  import { once } from 'node:events';
  export async function part1() {
    const env = { ...process.env, CODE: ${JSON.stringify(GRANDCHILD)}, NO_COLOR: '1' };
    const shell = spawn('node -e "eval(process.env.CODE)" && exit', { shell: true, env });
    const [id] = await once(shell.stdout, 'data');
    console.log('ids ' + process.pid + ' ' + parseInt(id) + ';');
    ${ending}
  }`;

export const pidsIn = (printed) => /ids (\d+) (\d+);/.exec(printed).slice(1);
