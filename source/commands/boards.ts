import { fileURLToPath } from 'node:url';
import { openBoardFiles } from '../store/board-files';

/** The bundle is `dist/cli.js`, and the boards ship beside `dist`. */
export const BUNDLED_BOARDS = fileURLToPath(new URL('../boards', import.meta.url));

export const localBoardFiles = () => openBoardFiles([BUNDLED_BOARDS], true);
