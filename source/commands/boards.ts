import { fileURLToPath } from 'node:url';
import { openShelf } from '../store/shelf';

/** The bundle is `dist/cli.js`, and the boards ship beside `dist`. */
export const BUNDLED_BOARDS = fileURLToPath(new URL('../boards', import.meta.url));

export const localShelf = () => openShelf([BUNDLED_BOARDS], true);
