import { expect, test } from 'vitest';
import { CLOSE_KEY, PAGE_KEYS } from '../../source/games/panels/game-frame';
import { ANSWER_KEYS } from '../../source/games/panels/game-screen';
import { gameNamed } from '../../source/games/registry';
import { keyList } from '../../source/kit/input/bindings';
import { FIELD_KEYS } from '../../source/kit/input/text-field';
import { LOG_KEYS } from '../../source/kit/log';
import { LIST_KEYS } from '../../source/kit/picker';
import { SCREEN_KEYS } from '../../source/kit/screen';
import { PEOPLE_KEYS } from '../../source/screens/chat/people-screen';
import { CHAT_KEYS, TYPING_KEYS } from '../../source/screens/chat/use-chat';
import { CLAIM_KEYS } from '../../source/screens/devices/claim-screen';
import { HISTORY_KEYS } from '../../source/screens/history/history-screen';
import { LOOKING_BACK_KEYS } from '../../source/screens/history/looking-back-screen';
import { PROGRESS_KEYS } from '../../source/screens/history/progress-screen';
import { REPLAY_KEYS } from '../../source/screens/history/replay-screen';
import { REVIEW_KEYS } from '../../source/screens/history/review-screen';
import { STANDINGS_KEYS } from '../../source/screens/history/standings-screen';
import { STATISTICS_KEYS } from '../../source/screens/history/statistics-screen';
import { LESSON_KEYS } from '../../source/screens/learn/lesson-screen';
import { PUZZLE_KEYS } from '../../source/screens/learn/puzzle-screen';
import { LOBBY_KEYS } from '../../source/screens/lobby/lobby-screen';
import { HOME_KEYS } from '../../source/screens/menu/home-screen';
import { STOP_KEYS } from '../../source/screens/menu/hosting-screen';
import { FRIEND_KEYS } from '../../source/screens/setup/friend-picker';
import { PAD_SETUP_KEYS } from '../../source/screens/setup/pad-setup-screen';
import { FORM_KEYS } from '../../source/screens/shell/menu-screen';
import { QUESTION_KEYS } from '../../source/screens/shell/question-screen';
import { screensOf } from '../../source/screens/shell/registry';
import { NEWS_KEYS } from '../../source/screens/table/news-screen';
import {
  HOSTED_KEYS,
  PLAY_KEYS,
  SEAT_KEYS,
  TAKE_BACK_KEYS,
  WAITING_KEYS,
} from '../../source/screens/table/table-keys';

const SECTIONS = [
  ['Everywhere', SCREEN_KEYS],
  ['Menus, set-up and settings', [...FORM_KEYS, ...HOME_KEYS, ...PAD_SETUP_KEYS, ...QUESTION_KEYS]],
  ['Typing a name, a path, a code or a message', FIELD_KEYS],
  ...['dice', 'zero', 'pad'].map((id) => [gameNamed(id).title, screensOf(id).keys]),
  [
    'Both games',
    [...LOG_KEYS, ...PAGE_KEYS, CLOSE_KEY, ...TAKE_BACK_KEYS, ...PLAY_KEYS, ...ANSWER_KEYS, ...LESSON_KEYS],
  ],
  ['Lists and help', LIST_KEYS],
  [
    'History',
    [...LOOKING_BACK_KEYS, ...HISTORY_KEYS, ...STATISTICS_KEYS, ...PROGRESS_KEYS, ...STANDINGS_KEYS],
  ],
  ['Replay', REPLAY_KEYS],
  ['Review', REVIEW_KEYS],
  ['Practice, and trying a position again', PUZZLE_KEYS],
  [
    'On a host',
    [
      ...LOBBY_KEYS,
      ...FRIEND_KEYS,
      ...WAITING_KEYS,
      ...SEAT_KEYS,
      ...HOSTED_KEYS,
      ...NEWS_KEYS,
      ...STOP_KEYS,
      ...CLAIM_KEYS,
    ],
  ],
  ['Chat', [...CHAT_KEYS, ...TYPING_KEYS, ...PEOPLE_KEYS]],
];

const OPENING = `# Keys

\`npm run generate\` writes this page from the binding records. In the program, \`?\` lists the keys that apply at that moment. [Controls](controls.md) has the mouse, pasting, and how terminals differ.

Ctrl-C quits, Ctrl-Z suspends and Ctrl-L redraws. Letters work in either case. On AZERTY the digit row works without Shift. No key needs AltGr.
`;

test('the key reference is current', async () => {
  const sections = SECTIONS.map(([title, bindings]) => {
    const rows = bindings.map(
      ({ keys, about }) => `| \`${keyList(keys).replaceAll(' ', '` `')}\` | ${about} |\n`,
    );
    return `\n## ${title}\n\n| Keys | Action |\n|---|---|\n${rows.join('')}`;
  });
  await expect(OPENING + sections.join('')).toMatchFileSnapshot('../../docs/keys.md');
});
