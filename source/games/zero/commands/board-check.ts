import { type Command, JSON_FLAG, required } from '../../../base/command';
import { Board } from '../board';
import { formatBoard, loadBoard } from '../board-file';

export const command: Command = {
  usage: 'board check FILE [--json]',
  about: 'Reads a board file, or a bundled board by its name, and shows it or says what is wrong.',
  example: 'board check small',
  flags: JSON_FLAG,
  maxWords: 1,
  run(given) {
    const numbers = loadBoard(required('A file', given.words[0]), given.boardFiles);
    const { size, sum, max } = new Board(numbers).view;
    return given.print(
      { size, sum, max, numbers },
      () => `# ${size}x${size} board, sum ${sum}, max ${max}\n${formatBoard(numbers)}`,
    );
  },
};
