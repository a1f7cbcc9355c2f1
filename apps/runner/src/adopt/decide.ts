// The one rule: a part is adopted if it is told, proved or confirmed, and otherwise it has no answer.
import { quote } from '@p/io';
import { isInAdapter } from './adapter.ts';
import { type Entry, partsSolvedBy } from './collection.ts';
import { earlierCall } from './earlier.ts';
import { acceptedAnswerOf } from './inputs.ts';
import { offersFor } from './offers.ts';
import { prove } from './proved.ts';
import type { DayRunner } from './runner.ts';
import { type DecidedDay, type Decision, hasAnswer, taking, works } from './terms.ts';
import { type Task, toldBy } from './told.ts';
import { isAnswer, valuesEqualTo } from './values.ts';
import { runAsScript } from './ways.ts';

/** `adapter` is the one that an earlier `adopt` wrote for the day, or else empty. Nothing is asked here. */
export async function decideDay(
  runner: DayRunner,
  call: string | undefined,
  adapter: string,
): Promise<DecidedDay> {
  const { day } = runner;
  const decisions: Decision[] = [];
  for (const part of partsSolvedBy(day)) {
    const given = call === undefined ? earlierCall(adapter, part) : { expression: call };
    const task = { runner, part, call: given, first: decisions[0] };
    const decision = unlessChosenBefore(await decide(task), adapter);
    const { file } = decision.run.way;
    const remark = runner.library.misspeltImportIn(file);
    decisions.push(remark ? { part, status: 'open', run: decision.run, remark } : decision);
  }
  return { day, decisions: decisions.map((one) => withoutTakenSuggestion(one, decisions)) };
}

async function decide(task: Task): Promise<Decision> {
  const { runner, part } = task;
  const entries = runner.day.entries.filter((entry) => (entry.part ?? part) === part);
  const told = await toldByAny(task, entries);
  const accepted = acceptedAnswerOf(runner, part);
  if (accepted !== undefined) return checkAgainst(task, told, accepted);
  const isSettled = works(told) || told.status === 'unsolved' || told.value || told.offers;
  if (isSettled || !(told.run.input ?? runner.input)) return told;

  const { offers, suggestion } = await offersFor(task, told.run, entries);
  if (offers.length === 0) return told;
  return { ...told, status: 'open', offers, suggestion };
}

/** By the likeliest file that tells it. A helper or a draft counts only where the part has no other file. */
async function toldByAny(task: Task, entries: Entry[]): Promise<Decision> {
  const likely = entries.filter(({ isUnlikely }) => !isUnlikely);
  const decisions: Decision[] = [];
  for (const entry of likely.length > 0 ? likely : entries) {
    const decision = await toldBy(task, entry);
    if (hasAnswer(decision)) return decision;
    decisions.push(decision);
  }
  const { runner, part } = task;
  // The file that has come furthest has the true cause.
  const furthest =
    decisions.find(works) ?? decisions.find(({ run }) => run.hasInput) ?? decisions[0];
  if (furthest) return furthest;
  return { part, status: 'unsolved', run: await runAsScript(runner, runner.day.entries[0]!) };
}

/** An accepted answer overrules what is told. */
async function checkAgainst(task: Task, told: Decision, accepted: string): Promise<Decision> {
  const { runner, part } = task;
  if (hasAnswer(told) && isAnswer(told.value!, accepted)) return { ...told, status: 'proved' };
  const isTwice = acceptedAnswerOf(runner, 2) === accepted;
  const proof = await prove(task, told.run, accepted, isTwice);
  const wrong = hasAnswer(told) ? quote(told.value!.text) : undefined;
  if (proof) {
    const remark =
      wrong && `is told to be ${wrong}, and the accepted answer is another of its values`;
    return { ...proof, remark: remark ?? proof.remark };
  }
  // It is right for this input, so the player may want it although it proves nothing.
  const offers = valuesEqualTo(told.run, accepted);
  if (offers.length > 0) {
    const remark = 'gives the accepted answer, but does not get it from the input';
    return { part, status: 'open', run: told.run, remark, offers };
  }
  const { hasInput, output, returned } = told.run;
  const hasResult = told.status === 'open' && hasInput && (output?.length || returned?.length);
  if (!wrong && !hasResult) return told;
  const remark = wrong
    ? `gives ${wrong}, but the accepted answer is ${quote(accepted)}`
    : `does not work out the accepted answer, ${quote(accepted)}`;
  return { part, status: 'open', run: told.run, remark, isDisproved: true };
}

/** The player is not asked again about a value that the adapter has already. */
function unlessChosenBefore(decision: Decision, adapter: string): Decision {
  const choices = decision.offers?.map((value) => taking(value, decision.part, 'confirmed'));
  return choices?.find((choice) => isInAdapter(adapter, choice)) ?? decision;
}

/** One value is not suggested for a part once it is the other part's. */
function withoutTakenSuggestion(decision: Decision, all: Decision[]): Decision {
  const isTaken = all.some(({ value }) => value && value.text === decision.suggestion?.text);
  return isTaken ? { ...decision, suggestion: undefined } : decision;
}
