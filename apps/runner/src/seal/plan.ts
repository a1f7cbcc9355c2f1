// What `seal` and `unseal` do with each of a day's files. Nothing here touches the disk.
//
// `seal` replaces only a version that this computer has had, and `unseal` replaces nothing:
//
//              the file here                                       seal        unseal
//   ahead      is new, or has changed or been dropped only here    takes it    leaves it
//   missing    is not there, and was not dropped                   leaves it   writes it
//   behind     has been replaced or dropped on another computer    names it    names it
//   apart      differs in any other way                            names it    names it
//
// Stars and guesses are the exception: those files are joined.
import type { Archive } from './archive.ts';
import { ABSENT, canBeDropped, type Files, INPUT, sampleInputOf, versionOf } from './files.ts';
import { hasVersion, type History, joinHistories } from './history.ts';
import type { Receipt } from './receipt.ts';
import { ANSWERS, answersDisagree, haveOneInput, isJoinable, joinedFile } from './stars.ts';

export interface Sides {
  here: Files;
  archive: Archive;
  /** Undefined if the day has never been sealed or opened on this computer. */
  receipt: Receipt | undefined;
  /** Of the sealed file that holds the archive. */
  version: string;
  /** The files that the player has named with `--replace`. They count as ahead. */
  chosen?: string[];
}

type Relation = 'same' | 'ahead' | 'missing' | 'behind' | 'apart';

/** Why `seal` has to leave the whole day alone, if it does. */
export function obstacleToSeal(sides: Sides): 'unopened' | 'otherInput' | undefined {
  const { here, archive, receipt } = sides;
  if (!receipt && [...archive.files.keys()].some((name) => !here.has(name))) return 'unopened';
  // The answers here would be sealed beside an input that they are not for.
  if (!haveOneInput(here, archive.files) && relationOf(sides, INPUT) !== 'ahead') {
    return 'otherInput';
  }
  return undefined;
}

/** The archive with this computer's changes. */
export function archiveAfterSeal(sides: Sides): Archive {
  const { archive, receipt } = sides;
  const files: Files = new Map();
  const replacedNow: History = {};
  for (const name of namesOf(sides)) {
    const content = contentToSeal(sides, name);
    if (content) files.set(name, content);
    // The sealed file may have been deleted, to change the key. Then only the receipt knows what it held.
    const sealed = archive.files.get(name);
    const before = sealed ? versionOf(sealed) : (receipt?.shared[name] ?? ABSENT);
    if (before !== ABSENT && before !== versionOf(content)) replacedNow[name] = [before];
  }
  return { files, replaced: joinHistories(archive.replaced, receipt?.replaced, replacedNow) };
}

function contentToSeal(sides: Sides, name: string): Buffer | undefined {
  const { here, archive } = sides;
  const relation = relationOf(sides, name);
  const [kept, other] = relation === 'ahead' ? [here, archive.files] : [archive.files, here];
  if (relation === 'same' || !isJoinable(name)) return kept.get(name);
  // If one side is the later one, an answer that it lacks was taken back. Only a star cannot be.
  return joinedFile(name, kept, other, { onlyStars: relation !== 'apart' });
}

/** The files that `unseal` writes: those that are missing, and those that gain stars or guesses. */
export function filesToUnseal(sides: Sides): Files {
  const files: Files = new Map();
  for (const name of sides.archive.files.keys()) {
    const content = contentAfterUnseal(sides, name);
    if (content && content !== sides.here.get(name)) files.set(name, content);
  }
  return files;
}

function contentAfterUnseal(sides: Sides, name: string): Buffer | undefined {
  const { here, archive } = sides;
  const relation = relationOf(sides, name);
  if (relation === 'same') return here.get(name);
  if (!isJoinable(name)) return (relation === 'missing' ? archive.files : here).get(name);
  const content = joinedFile(name, here, archive.files, { onlyStars: relation === 'ahead' });
  // A sealed file that is empty, such as `{}`, adds nothing to a join.
  return content ?? archive.files.get(name);
}

/** The files here that are not as they are sealed, and cannot be joined. A new one is not among them. */
export function differingNames(sides: Sides): string[] {
  const { here, archive } = sides;
  return [...here.keys()].filter((name) => {
    const relation = relationOf(sides, name);
    if (relation === 'same') return false;
    if (isJoinable(name)) return name === ANSWERS && answersDisagree(here, archive.files);
    return archive.files.has(name) || relation === 'behind';
  });
}

/** For the sides as a command leaves them. `isOpened` says that nothing in the archive is news here. */
export function receiptFor(sides: Sides, isOpened: boolean): Receipt {
  const { here, archive, receipt, version } = sides;
  const shared = { ...receipt?.shared };
  const replaced = joinHistories(archive.replaced, receipt?.replaced);
  const settled: History = {};
  const isLeftAlone = obstacleToSeal(sides) === 'otherInput';
  for (const name of namesOf(sides)) {
    const own = versionOf(here.get(name));
    const sealed = versionOf(archive.files.get(name));
    if (own === sealed) {
      shared[name] = own;
      // A version that both sides have gone back to is the present one again.
      if (hasVersion(replaced, name, own)) {
        replaced[name] = replaced[name]!.filter((earlier) => earlier !== own);
      }
    }
    const addsNothing = isLeftAlone || versionOf(contentToSeal(sides, name)) === sealed;
    settled[name] = addsNothing && own !== sealed ? [sealed, own] : [sealed];
  }
  return { opened: isOpened ? version : receipt?.opened, shared, replaced, settled };
}

function relationOf(sides: Sides, name: string): Relation {
  const { here, archive } = sides;
  const relation = relationByItself(sides, name);
  const input = sampleInputOf(name);
  if (relation === 'same' || input === undefined) return relation;
  if (here.has(input) === archive.files.has(input)) return relation;
  // A sample is added or dropped whole, since its answers would fail their test without its input.
  const inputsRelation = relationByItself(sides, input);
  return inputsRelation === 'missing' ? relation : inputsRelation;
}

function relationByItself(sides: Sides, name: string): Relation {
  const { here, archive, receipt, chosen } = sides;
  const own = versionOf(here.get(name));
  const sealed = versionOf(archive.files.get(name));
  if (own === sealed) return 'same';
  if (chosen?.includes(name)) return 'ahead';

  const archiveHasPassed = (one: string): boolean => hasVersion(archive.replaced, name, one);
  const receiptHasPassed = (one: string): boolean => hasVersion(receipt?.replaced, name, one);
  // After a conflict in git, the archive may be one that never got a change from here.
  const hasMissedChange = receiptHasPassed(sealed) && !archiveHasPassed(sealed);
  const hasHadSealed = receipt?.shared[name] === sealed || hasMissedChange;
  if (own === ABSENT) {
    const isDropped = hasHadSealed && canBeDropped(here, name, [...archive.files.keys()]);
    return isDropped ? 'ahead' : 'missing';
  }
  if (hasHadSealed) return 'ahead';

  const isOutdated = archiveHasPassed(own) || receiptHasPassed(own);
  if (sealed !== ABSENT) return isOutdated ? 'behind' : 'apart';
  const wasDropped = isOutdated && sampleInputOf(name) !== undefined;
  return wasDropped ? 'behind' : 'ahead';
}

function namesOf({ here, archive, receipt }: Sides): string[] {
  const earlier = Object.keys(receipt?.shared ?? {});
  return [...new Set([...here.keys(), ...archive.files.keys(), ...earlier])].sort();
}
