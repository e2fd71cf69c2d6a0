// `tenfold export` and `tenfold import`.

import fs from 'node:fs';
import { type Command, JSON_FLAG, required } from '../base/command';
import { Refusal, refusedAt, unlessRefused } from '../base/refusal';
import { plural, printable } from '../base/words';
import { type Belongings, MAX_COPY_BYTES, makeCopy, parseCopy, takeCopy, takenWords } from '../store/copy';
import { causeOf } from '../store/faults';
import { replaceFile } from '../store/files/durable';
import { readText, targetOf } from '../store/files/reading';
import { readingGames } from '../study/own-games';
import { localService, reportFaults } from './data-folder';

const TO_MOVE_A_HOST = 'To take those to another computer, copy host/ from the data folder.';

function readCopy(file: string) {
  try {
    return parseCopy(readText(file, MAX_COPY_BYTES));
  } catch (error) {
    throw refusedAt(printable(file), error);
  }
}

/** An older copy from here may be replaced. One from a phone, or any other file, may be the only one. */
async function checkLosesNothing(file: string, { archive, preferences, practice }: Belongings) {
  if (!fs.statSync(targetOf(file), { throwIfNoEntry: false })?.size) return;
  const find = await archive.finder();
  const old = unlessRefused(() => readCopy(file));
  const isAllHere =
    old?.games.every(({ record }) => find(record)) &&
    Object.keys(old.preferences).every((name) => name in preferences.file.content) &&
    old.practice.every(([mistake]) => practice.hasTried(mistake));
  if (!isAllHere)
    throw new Refusal(
      'it exists, and holds something that is not here. Import it first, or give another name',
    );
}

export const exportCommand: Command = {
  usage: 'export FILE [--json]',
  about: 'Saves your games, preferences and practice in one file, for another computer or a phone.',
  example: 'export tenfold-copy.json',
  flags: JSON_FLAG,
  maxWords: 1,
  async run(given) {
    const file = required('A file', given.words[0]);
    const { belongings, study } = localService(given);
    const { text, games, faults } = await readingGames(() => makeCopy(belongings));
    try {
      await checkLosesNothing(file, belongings);
      await replaceFile({ file, content: text });
    } catch (error) {
      throw new Refusal(`${printable(file)}: ${causeOf(error)}.`);
    }
    reportFaults({ faults }, belongings.archive);
    const withFriends = (await study.list()).games.length - games;
    const lines = [
      `Saved ${plural(games, 'game')} in ${printable(file)}.`,
      ...(withFriends > 0
        ? [`It leaves out ${plural(withFriends, 'game')} with friends. ${TO_MOVE_A_HOST}`]
        : []),
    ];
    await given.print({ games }, () => lines.join('\n'));
  },
};

export const importCommand: Command = {
  usage: 'import FILE [--json]',
  about: 'Adds the games, preferences and practice of a saved copy. Nothing that is here is changed.',
  example: 'import tenfold-copy.json',
  flags: JSON_FLAG,
  maxWords: 1,
  async run(given) {
    const copy = readCopy(required('A file', given.words[0]));
    const service = localService(given);
    const taken = await takeCopy(service.belongings, copy).finally(() => service.close());
    await given.print(taken, () => takenWords(taken));
  },
};
