// What `seal` and `unseal` do with each of a day's files. Nothing here touches the disk.
//
// As with branches in git, a file here is compared with the sealed one by what has happened to each:
//
//              it means                                            seal               unseal
//   ahead      it has changed here, or is new                      takes it           leaves it
//   behind     another computer has replaced it, or it is missing  leaves it          writes it if missing
//   apart      both have changed                                   takes it if opened leaves it
//
// A day is opened once `unseal` has seen its present sealed file, and so has named the files that differ.
import type { Archive } from './archive.ts';
import { ABSENT, type Files, versionOf, versionOfAll } from './files.ts';
import type { Receipt } from './receipt.ts';
import {
  ANSWERS,
  answersDisagree,
  COOKIES,
  GUESSES,
  joinedAnswers,
  joinedCookies,
  joinedGuesses,
} from './stars.ts';

export interface Sides {
  here: Files;
  archive: Archive;
  /** Undefined if the day has never been sealed or opened on this computer. */
  receipt: Receipt | undefined;
  /** Of the sealed file that holds the archive. */
  version: string;
}

type Relation = 'same' | 'ahead' | 'behind' | 'apart';

const SAMPLE_INDEX = 'samples.json';
const SAMPLE = /^sample\d+(?=\.)/;

/** The archive with this computer's changes. Undefined if the day has to be opened first. */
export function archiveAfterSeal(sides: Sides): Archive | undefined {
  const { here, archive, receipt, version } = sides;
  const isStranger = !receipt && [...archive.files.keys()].some((name) => !here.has(name));
  const isApart = differingNames(sides).some((name) => relationOf(sides, name) === 'apart');
  if (isStranger || (isApart && receipt?.opened !== version)) return undefined;

  const next: Archive = { files: new Map(), replaced: { ...archive.replaced } };
  for (const name of namesOf(sides)) {
    const content = contentToSeal(sides, name);
    if (content) next.files.set(name, content);
    const before = versionOf(archive.files.get(name));
    if (before === ABSENT || before === versionOf(content)) continue;
    next.replaced[name] = [...new Set(archive.replaced[name]).add(before)];
  }
  return next;
}

function contentToSeal(sides: Sides, name: string): Buffer | undefined {
  const { here, archive } = sides;
  const relation = relationOf(sides, name);
  if (relation === 'same') return here.get(name);
  // The log may have gained a star that settles which answer counts, but an answer that was removed stays so.
  const onlyStars = relation !== 'apart';
  if (relation === 'behind') return joined(name, archive.files, here, onlyStars);
  return joined(name, here, archive.files, onlyStars);
}

/** The files that `unseal` writes: those that are missing, and those that gain stars or guesses. */
export function filesToUnseal(sides: Sides): Files {
  const { here, archive } = sides;
  const files: Files = new Map();
  for (const [name, sealed] of archive.files) {
    const relation = relationOf(sides, name);
    if (relation === 'same') continue;
    const isAhead = relation === 'ahead';
    const content = joined(name, here, archive.files, isAhead) ?? (isAhead ? undefined : sealed);
    if (content && content !== here.get(name)) files.set(name, content);
  }
  return files;
}

/** The files here that are not as they are sealed, and cannot be joined. A new one is not among them. */
export function differingNames(sides: Sides): string[] {
  const { here, archive } = sides;
  return [...here.keys()].filter((name) => {
    const relation = relationOf(sides, name);
    if (relation === 'same' || name === GUESSES || name === COOKIES) return false;
    if (name === ANSWERS) return answersDisagree(here, archive.files);
    return archive.files.has(name) || relation === 'behind';
  });
}

/** Those of them where the sealed version is the later one. */
export function outdatedNames(sides: Sides): string[] {
  return differingNames(sides).filter((name) => relationOf(sides, name) === 'behind');
}

/** For the sides as a command leaves them. `isOpened` says that nothing in the archive is news here. */
export function receiptFor(sides: Sides, isOpened: boolean): Receipt {
  const { here, archive, receipt, version } = sides;
  const shared = { ...receipt?.shared };
  for (const name of new Set([...namesOf(sides), ...Object.keys(shared)])) {
    if (relationOf(sides, name) === 'same') shared[name] = versionOf(here.get(name));
  }
  const next: Receipt = { opened: isOpened ? version : receipt?.opened, shared };
  const resealed = archiveAfterSeal({ ...sides, receipt: next });
  const isSettled = resealed && versionOfAll(resealed.files) === versionOfAll(archive.files);
  return isSettled ? { ...next, settled: versionOfAll(here) } : next;
}

/** The file as `first` has it, with what `second` adds if it is one that can be joined. */
function joined(name: string, first: Files, second: Files, onlyStars: boolean): Buffer | undefined {
  if (name === GUESSES) return joinedGuesses(first, second);
  if (name === ANSWERS) return joinedAnswers(first, second, onlyStars);
  if (name === COOKIES) return joinedCookies(first, second);
  return first.get(name);
}

function relationOf(sides: Sides, name: string): Relation {
  const { here, archive } = sides;
  const relation = relationByItself(sides, name);
  const sample = SAMPLE.exec(name)?.[0];
  if (relation === 'same' || sample === undefined) return relation;
  // A sample's answers go where its input goes, since they would fail their test without it.
  const input = `${sample}.txt`;
  const isOnOneSide = here.has(input) !== archive.files.has(input);
  return isOnOneSide ? relationByItself(sides, input) : relation;
}

function relationByItself(sides: Sides, name: string): Relation {
  const { here, archive, receipt } = sides;
  const own = versionOf(here.get(name));
  const sealed = versionOf(archive.files.get(name));
  if (own === sealed) return 'same';
  const hasChangedOnlyHere = receipt?.shared[name] === sealed;
  if (own === ABSENT) return hasChangedOnlyHere && canBeDropped(sides, name) ? 'ahead' : 'behind';
  if (hasChangedOnlyHere) return 'ahead';
  if (archive.replaced[name]?.includes(own)) return 'behind';
  return sealed === ABSENT ? 'ahead' : 'apart';
}

/** Only a sample can. One that has gone along with the list of samples, or with all else, is just missing. */
function canBeDropped({ here, archive }: Sides, name: string): boolean {
  const hasLostIndex = archive.files.has(SAMPLE_INDEX) && !here.has(SAMPLE_INDEX);
  return SAMPLE.test(name) && here.size > 0 && !hasLostIndex;
}

function namesOf({ here, archive }: Sides): string[] {
  return [...new Set([...here.keys(), ...archive.files.keys()])].sort();
}
