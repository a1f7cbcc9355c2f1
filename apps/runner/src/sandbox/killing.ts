import { spawnSync } from 'node:child_process';
import { reachable } from '../reachable.ts';

/** Kills the process group that a process leads, if it leads one. Windows has no groups. */
export function killGroup(leader: number): void {
  // A negative id stands for the whole group.
  kill(-leader);
}

/** Kills all that a living process has started, in any group. On Windows the process goes with them. */
export function killDescendants(ancestor: number): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(ancestor), '/t', '/f']);
  else descendantsOf(ancestor).forEach(kill);
}

function descendantsOf(ancestor: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  // There is no output on a system without ps.
  const rows = [...(stdout ?? '').matchAll(/(\d+) +(\d+)/g)];
  const childrenOf = (one: number): number[] =>
    rows.filter(([, , parent]) => Number(parent) === one).map(([, pid]) => Number(pid));
  return reachable(childrenOf(ancestor), childrenOf);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // There is no such process or group.
  }
}
