import { useEffect } from 'react';
import { useNavigation } from '../../kit/navigation';
import { useWindow } from '../../kit/window';
import type { TableClient } from '../../service/contract';
import { useStateOf } from '../shell/use-service';
import type { TableProps } from './table-keys';

/** Follows a table. CPUs move for this window only while it is in sight: a covered screen runs no effects. */
export function useTable(client: TableClient): TableProps {
  const { speed } = useWindow();
  const { back, isFirst } = useNavigation();
  useEffect(() => {
    void client.send({ type: 'setPace', speed });
    return () => void client.send({ type: 'setPace' });
  }, [client, speed]);
  // From the first screen this quits, and the table is left as the program ends.
  const leave = () => (isFirst ? back() : client.leave().then(back));
  return { client, state: useStateOf(client), leave };
}
