import { useState } from 'react';
import { at, range, sum } from '../../base/arrays';
import { Refusal } from '../../base/refusal';
import { isRight, type Judgement } from '../../games/coach';
import type { Game } from '../../games/game';
import { useNavigation } from '../../kit/navigation';
import type { PracticeRound } from '../../service/contract';
import { type FormRow, formLabel, MenuScreen, turned, useHighlight } from '../shell/menu-screen';
import { useService } from '../shell/use-service';
import { PuzzleScreen } from './puzzle-screen';

type Props = {
  readonly game: string;
  readonly round: PracticeRound;
  /** This is called after each answer, as the round may be left at any time. */
  onSummary(summary: string): void;
};

const summaryOf = (answers: readonly Judgement[]) =>
  `Last round: ${answers.filter(isRight).length} of ${answers.length} right, ` +
  `and ${sum(answers.map(({ cost }) => cost)).toFixed(1)} points given up.`;

function RoundScreen({ game, round: { puzzles, problem }, onSummary }: Props) {
  const service = useService();
  const { back } = useNavigation();
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<readonly Judgement[]>([]);
  const { position, mistake, playedOn } = at(puzzles, index);
  const onAnswer = (judgement: Judgement) => {
    setAnswers([...answers, judgement]);
    onSummary(summaryOf([...answers, judgement]));
    return mistake && service.study.noteAnswer(mistake, isRight(judgement));
  };
  return (
    <PuzzleScreen
      key={index}
      game={game}
      position={position}
      label={`Practice ${index + 1} of ${puzzles.length}`}
      origin={playedOn && `From your game of ${playedOn}.`}
      notice={index === 0 ? problem : undefined}
      onAnswer={onAnswer}
      goOn={() => (index + 1 < puzzles.length ? setIndex(index + 1) : back())}
    />
  );
}

const ANY = -1;

/** Chooses a round of practice, and tells how the last one went. */
export function PracticeScreen({ game: { id, title, coach } }: { readonly game: Game }) {
  const service = useService();
  const { open } = useNavigation();
  const [topic, setTopic] = useState(ANY);
  const [summary, setSummary] = useState(`Short rounds of positions from ${title}.`);
  const [problem, setProblem] = useState<string>();
  const topics = coach?.topics ?? [];

  const begin = async (dealing: Promise<PracticeRound>) => {
    const round = await dealing;
    setProblem(round.problem);
    if (round.puzzles.length === 0)
      throw new Refusal(`No mistake is waiting. Finish a game of ${title}, or try fresh hands.`);
    open(<RoundScreen game={id} round={round} onSummary={setSummary} />);
  };
  const menu = useHighlight<FormRow>([
    {
      id: 'mistakes',
      label: 'My mistakes',
      about: 'From your own games. Each comes back until you get it right.',
      choose: () => begin(service.study.pastMistakes(id, service.ownName())),
    },
    {
      id: 'fresh',
      label: formLabel('Fresh hands', topics[topic] ?? 'any phase'),
      about: 'New positions, in which the obvious choice is wrong.',
      turn: (step) => setTopic(turned(range(topics.length + 1, ANY), topic, step)),
      choose: () => begin(service.study.freshPositions(id, topic === ANY ? undefined : topic)),
    },
  ]);
  return (
    <MenuScreen
      title="Practice"
      notice={problem}
      banner="Practice"
      tagline={summary}
      menu={menu}
      isTaglineSpoken
    />
  );
}
