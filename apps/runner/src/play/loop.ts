// The loop of a day, as a state that saves and keys change. It knows no terminal, file or site.
//
//   idle ── save ──> running ──> idle          a save also restarts a run
//   idle or running ── key ──> acting ──> running
//
// A send waits, while running, until its answer is on the screen. It may then have to wait out a
// lock-out, which any save or key cancels.
import type { PartResult } from '../run/solve.ts';
import type { Screen } from './submitting.ts';

/** One run of the examples and the input, as after a save. */
export interface Round {
  signal: AbortSignal;
  /** Run the real input even if an example fails. */
  despiteFailures: boolean;
  /** Do not clear the screen, as the player has yet to read it. */
  keepScreen: boolean;
  /** Tells the loop that a result is on the screen. */
  show(result: PartResult): void;
}

/** What the loop knows of the screen. */
export type Shown = Omit<Screen, 'requireCurrent' | 'confirm'>;

/** The loop's side effects. None of these rejects. */
export interface Effects {
  run(round: Round): Promise<void>;
  /** Stops the solver that is running. */
  interrupt(): void;
  /** Whether this is the answer that a send is for. */
  isWanted(result: PartResult): boolean;
  send(screen: Shown, force: boolean): Promise<void>;
  note(text: string): void;
}

/** One save is several events: a truncation and a write, or a write and a rename. */
const SETTLE_MS = 15;

export class Loop {
  readonly #effects: Effects;
  #phase: 'idle' | 'running' | 'acting' = 'idle';
  /** For the run or the action that is going on. */
  #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #results: PartResult[] = [];
  #waitingSend: { force: boolean } | undefined;
  /** For a send that waits out a lock-out. */
  #countdown: AbortController | undefined;
  #saves = 0;

  constructor(effects: Effects) {
    this.#effects = effects;
  }

  get results(): readonly PartResult[] {
    return this.#results;
  }

  /** Grows with every save, so that a key can tell whether one has come since it was pressed. */
  get saves(): number {
    return this.#saves;
  }

  get isActing(): boolean {
    return this.#phase === 'acting';
  }

  /** An action may write samples and answers itself, so only a change of the `solution` stops a send. */
  saved(what: 'solution' | 'examples'): void {
    this.#countdown?.abort('a file has changed');
    if (this.isActing) {
      if (what === 'solution') this.#controller.abort();
      return;
    }
    this.#saves++;
    if (this.#waitingSend) this.#effects.note('Nothing was sent, since a file has changed.');
    this.#restart('running');
    this.#timer = setTimeout(() => this.run(), SETTLE_MS);
  }

  /** For anything that is typed, whether or not it is one of the loop's keys. */
  typed(): void {
    this.#countdown?.abort('a key was pressed');
  }

  run({ despiteFailures = false, keepScreen = false } = {}): void {
    // A send that was asked for since the save goes on waiting, for this run's answer.
    const waiting = this.#waitingSend;
    const signal = this.#restart('running');
    this.#waitingSend = waiting;
    const show = (result: PartResult): void => {
      this.#results.push(result);
      if (this.#effects.isWanted(result)) this.#sendIfWaiting();
    };
    void this.#effects.run({ signal, despiteFailures, keepScreen, show }).then(() => {
      if (signal.aborted) return;
      this.#phase = 'idle';
      this.#sendIfWaiting();
    });
  }

  send({ force = false } = {}): void {
    if (this.isActing) return;
    this.#waitingSend = { force };
    const isShown = this.#results.some((result) => this.#effects.isWanted(result));
    if (isShown || this.#phase === 'idle') this.#sendIfWaiting();
    else this.#effects.note('The answer goes out when it is there. A save cancels that.');
  }

  /** A save cannot cut an action short, and what the action has shown stays on the screen. */
  act(action: (signal: AbortSignal) => Promise<void>): void {
    if (this.isActing) return;
    const signal = this.#restart('acting');
    void action(signal).then(() => this.run({ keepScreen: true }));
  }

  #sendIfWaiting(): void {
    if (!this.#waitingSend) return;
    // Both are read now, since `act` clears them.
    const { force } = this.#waitingSend;
    const results = this.#results;
    this.act((signal) => {
      const untilDisturbed = (): AbortSignal => {
        signal.throwIfAborted();
        this.#countdown = new AbortController();
        return this.#countdown.signal;
      };
      return this.#effects.send({ results, signal, untilDisturbed }, force);
    });
  }

  /** Stops whatever is going on, and returns the signal for what comes next. */
  #restart(phase: 'running' | 'acting'): AbortSignal {
    this.#controller.abort();
    this.#effects.interrupt();
    clearTimeout(this.#timer);
    this.#phase = phase;
    this.#results = [];
    this.#waitingSend = undefined;
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
