import { useHowToChoose } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { peopleAmong } from '../../match/seats';
import { useService } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';
import { type SetupDraft, seatsOf } from './setup';
import { SetupForm, type SetupProps } from './setup-form';

export function SetupScreen(props: SetupProps) {
  const service = useService();
  const choose = useHowToChoose();
  const { replace } = useNavigation();
  const submit = (setup: SetupDraft) => {
    const waitsForFriends = service.host && peopleAmong(seatsOf(setup).slice(1)) > 0;
    return {
      label: waitsForFriends ? 'Open the table' : 'Start the game',
      about: `${choose} to play, or change anything below first.`,
      async choose() {
        const client = await service.create({
          game: props.game.id,
          seats: seatsOf(setup),
          chosen: setup.chosen,
        });
        replace(<TableScreen client={client} />);
      },
    };
  };
  return <SetupForm {...props} submit={submit} />;
}
