import { useEffect } from 'react';
import { Refusal } from '../../base/refusal';
import { InterruptionContext } from '../../kit/frame';
import { useShownAt } from '../../kit/hooks';
import { type Binding, bind } from '../../kit/input/bindings';
import { unseenChanges, useSight } from '../../kit/input/sight';
import { Lines } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, center, wrap } from '../../kit/paint/text';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { useWindow } from '../../kit/window';
import type { ClaimAnswer, HostService } from '../../service/contract';
import { usePartOf } from '../shell/use-service';

/** This screen comes unasked, so a key that comes sooner was meant for the one before. */
export const READING_MS = 1500;

export const CLAIM_KEYS: Binding<{ answer(answer: ClaimAnswer): Promise<void> }>[] = [
  {
    keys: ['y'],
    label: 'let them in',
    about: 'When a new browser asks for a name: let it play under that name',
    run: ({ answer }) => answer('yes'),
  },
  {
    keys: ['n', 'esc'],
    label: 'refuse',
    about: 'When a new browser asks for a name: say no',
    run: ({ answer }) => answer('no'),
  },
  {
    keys: ['s'],
    label: 'stop asking',
    about: 'When a new browser asks for a name: be asked no more, until you allow it under Your devices',
    run: ({ answer }) => answer('silence'),
  },
];

/** Asks whether a browser is who it says. It closes once that is settled, here or elsewhere. */
export function ClaimScreen({ service }: { readonly service: HostService }) {
  const window = useWindow();
  const { back } = useNavigation();
  const { name, code = '', isMine } = usePartOf(service.turns, ({ claim }) => claim) ?? {};
  const { input, theme } = window;
  const shownAt = useShownAt(code);
  useSight('layout', code);
  useEffect(() => void (code || back()));
  if (!code) return null;

  const answer = async (given: ClaimAnswer) => {
    if (input.origin.arrivedAt - shownAt < READING_MS || unseenChanges(input, 'layout') > 0)
      throw new Refusal('Compare the number first, and then answer.');
    await service.identity.answerClaim(code, given);
  };
  const question = isMine ? 'Is that you?' : `Is that ${name}?`;
  const sentences = [
    `A new browser asks to play as ${name}.`,
    isMine
      ? `Let it in only if it is yours, and shows ${code}.`
      : `Let it in only if ${name} tells you that it shows ${code}.`,
    `It gets all of ${isMine ? 'your' : 'their'} games.`,
  ];
  return (
    <InterruptionContext value={undefined}>
      <Screen title={question} bindings={bind(CLAIM_KEYS, { answer })} isAsking>
        {({ width, height }) => {
          const words = ['', ...sentences.flatMap((sentence) => wrap(sentence, width - 2))];
          const banner = bannerLines([code], { width, height: Math.min(7, height - words.length) }, window);
          const lines = [...banner, ...words.map((line) => center(theme.strong(line), width))];
          return (
            <>
              <Speech texts={sentences} />
              <Lines width={width} lines={[...blankLines((height - lines.length) / 2), ...lines]} />
            </>
          );
        }}
      </Screen>
    </InterruptionContext>
  );
}
