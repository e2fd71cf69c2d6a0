import type { Action } from '../../kit/feedback';
import { type Binding, bind } from '../../kit/input/bindings';
import type { MenuItem } from '../../kit/menu';
import { MenuScreen, useHighlight } from './menu-screen';

/** `verb` is what would be done, as in "resign", and `effect` says what would come of that. */
export type Question = { readonly verb: string; readonly effect: string };

type Answers = { readonly yes: Action; readonly no: Action };

export const QUESTION_KEYS: Binding<Answers>[] = [
  {
    keys: ['y'],
    label: 'yes',
    buttons: {},
    about: 'When asked whether you are sure: do it',
    run: ({ yes }) => yes(),
  },
  {
    keys: ['n', 'q', 'esc'],
    label: 'no',
    buttons: {},
    about: 'When asked whether you are sure: go back',
    run: ({ no }) => no(),
  },
];

/** Asks before something that cannot be undone. The harmless answer comes first, so that no extra press does it. */
export function QuestionScreen({ verb, effect, yes, no }: Question & Answers) {
  const menu = useHighlight<MenuItem>([
    { id: 'no', label: 'No, go back', choose: no },
    { id: 'yes', label: `Yes, ${verb}`, choose: yes },
  ]);
  return (
    <MenuScreen
      title="Are you sure?"
      banner="Sure?"
      tagline={effect}
      menu={menu}
      bindings={bind(QUESTION_KEYS, { yes, no })}
      isTaglineSpoken
    />
  );
}
