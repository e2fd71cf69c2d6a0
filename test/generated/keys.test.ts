import { expect, test } from 'vitest';
import { PAGE_KEYS } from '../../source/games/panels/game-frame';
import { gameNamed } from '../../source/games/registry';
import { keyList } from '../../source/kit/bindings';
import { LOG_KEYS } from '../../source/kit/log';
import { LIST_KEYS } from '../../source/kit/picker';
import { SCREEN_KEYS } from '../../source/kit/screen';
import { FIELD_KEYS } from '../../source/kit/text-field';
import { FORM_KEYS } from '../../source/screens/form';
import { HISTORY_KEYS } from '../../source/screens/history-screen';
import { LESSON_KEYS } from '../../source/screens/lesson-screen';
import { LOBBY_KEYS } from '../../source/screens/lobby-screen';
import { PEOPLE_KEYS } from '../../source/screens/people-screen';
import { PROGRESS_KEYS } from '../../source/screens/progress-screen';
import { PUZZLE_KEYS } from '../../source/screens/puzzle-screen';
import { screensOf } from '../../source/screens/registry';
import { REPLAY_KEYS } from '../../source/screens/replay-screen';
import { REVIEW_KEYS } from '../../source/screens/review-screen';
import { STANDINGS_KEYS } from '../../source/screens/standings-screen';
import { STATISTICS_KEYS } from '../../source/screens/statistics-screen';
import { HOSTED_KEYS, LEAVE_KEYS, PLAY_KEYS, SEAT_KEYS, WAITING_KEYS } from '../../source/screens/table-keys';
import { CHAT_KEYS, TYPING_KEYS } from '../../source/screens/use-chat';

const SECTIONS = [
  ['Everywhere', SCREEN_KEYS],
  ['Menus, set-up and settings', FORM_KEYS],
  ['Typing a name, a path, a code or a message', FIELD_KEYS],
  ...['dice', 'zero'].map((id) => [gameNamed(id).title, screensOf(id).keys]),
  ['Both games', [...LOG_KEYS, ...PAGE_KEYS, ...PLAY_KEYS, ...LEAVE_KEYS, ...LESSON_KEYS]],
  ['Lists and help', LIST_KEYS],
  ['History', HISTORY_KEYS],
  ['Statistics', [...STATISTICS_KEYS, ...PROGRESS_KEYS]],
  ['Replay', REPLAY_KEYS],
  ['Review', REVIEW_KEYS],
  ['Practice, and trying a position again', PUZZLE_KEYS],
  ['Over SSH', [...LOBBY_KEYS, ...STANDINGS_KEYS, ...WAITING_KEYS, ...SEAT_KEYS, ...HOSTED_KEYS]],
  ['Chat, over SSH', [...CHAT_KEYS, ...TYPING_KEYS, ...PEOPLE_KEYS]],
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
