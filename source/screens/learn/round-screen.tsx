import { useState } from 'react';
import { at, sum } from '../../base/arrays';
import type { Judgement } from '../../games/coach';
import { isRight } from '../../games/grades';
import { useNavigation } from '../../kit/navigation';
import type { PracticeRound } from '../../service/contract';
import { useService } from '../shell/use-service';
import { PuzzleScreen } from './puzzle-screen';

type Props = {
  readonly game: string;
  readonly round: PracticeRound;
  /** Told after each answer, as the round may be left at any time. */
  onSummary(summary: string): void;
};

const summaryOf = (answers: readonly Judgement[]) =>
  `Last round: ${answers.filter(isRight).length} of ${answers.length} right, ` +
  `and ${sum(answers.map(({ cost }) => cost)).toFixed(1)} points given up.`;

/** One round of practice. */
export function RoundScreen({ game, round: { puzzles, problem }, onSummary }: Props) {
  const service = useService();
  const { back } = useNavigation();
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<readonly Judgement[]>([]);
  const { position, mistake, playedOn } = at(puzzles, index);
  const onAnswer = (judgement: Judgement) => {
    setAnswers([...answers, judgement]);
    onSummary(summaryOf([...answers, judgement]));
    return mistake && service.noteAnswer(mistake, isRight(judgement));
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
