// The entry of the solver's thread in a browser.

import { replyTo, wakeTask } from '../base/tasks';
import { allGames } from '../games/registry';

const tasks = [wakeTask, ...allGames.flatMap((game) => game.tasks)];

addEventListener('message', async ({ data }) => postMessage(await replyTo(data, tasks)));
