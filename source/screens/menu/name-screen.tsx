import type { ReactElement } from 'react';
import { checkName, MAX_NAME_LENGTH } from '../../base/names';
import { ignoreRefusal } from '../../base/refusal';
import { useTextField } from '../../kit/input/text-field';
import { Lines } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, center, wrap } from '../../kit/paint/text';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { useService } from '../shell/use-service';

type Next = () => ReactElement | Promise<ReactElement>;

const WORDS = [
  'What is your name? Your games and statistics go under it.',
  'Type it and press Enter, or just Enter to do without.',
];

function NameScreen({ next }: { readonly next: Next }) {
  const service = useService();
  const window = useWindow();
  const { replace } = useNavigation();
  // A disk that is full must not keep the game from starting.
  const goOn = async (saving: Promise<void>) => {
    await saving.catch(ignoreRefusal);
    replace(await next());
  };
  const field = useTextField({
    question: 'Your name',
    maxLength: MAX_NAME_LENGTH,
    accept: (name) => goOn(service.rename(checkName(name))),
    skip: () => goOn(service.remember({ nameAsked: true })),
  });
  return (
    <Screen title="Hello" bindings={[]} field={field.open}>
      {({ width, height }) => {
        const words = WORDS.flatMap((text) => ['', ...wrap(text, width - 2)]).map((line) =>
          center(line, width),
        );
        const lines = [...bannerLines(['Hello'], { width, height: height - words.length }, window), ...words];
        return (
          <>
            <Speech texts={WORDS} />
            <Lines width={width} lines={[...blankLines((height - lines.length) / 2), ...lines]} />
          </>
        );
      }}
    </Screen>
  );
}

/** The next screen, or for a new player first the question of their name, which is asked only once. */
export const afterName = async (service: GameService, next: Next) =>
  service.ownName() === undefined && !service.preferences().nameAsked ? <NameScreen next={next} /> : next();
