import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { type Source, unchanging } from '../../base/changes';
import { Refusal } from '../../base/refusal';
import { useAnswer } from '../../kit/hooks';
import type { GameService, Turns } from '../../service/contract';

export const ServiceContext = createContext<GameService | undefined>(undefined);

export function useService(): GameService {
  const service = use(ServiceContext);
  if (!service) throw new Error('A screen was drawn without a service');
  return service;
}

/** The state of a service or a table. The screen is drawn again when it changes. */
export const useStateOf = <State>(source: Source<State>) => usePartOf(source, (state) => state);

/** Draws again only when this part of the state is another object. */
export function usePartOf<State, Part>(source: Source<State>, partOf: (state: State) => Part): Part {
  const subscribe = useCallback((listener: () => void) => source.subscribe(listener), [source]);
  return useSyncExternalStore(subscribe, () => partOf(source.state()));
}

/** Reads from the saved games, anew each time that the screen comes back into sight. */
export function useSavedGames<T>(read: (service: GameService) => Promise<T>): { found?: T; instead: string } {
  const service = useService();
  const ask = useCallback(async () => {
    try {
      return { found: await read(service), instead: '' };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { instead: error.message };
    }
  }, [service, read]);
  return useAnswer(ask) ?? { instead: 'Reading the saved games…' };
}

const NO_TURNS = unchanging<Turns>({ codes: [] });

/** A part of what waits for the player. Away from a host, nothing does. */
export const useTurns = <Part>(partOf: (turns: Turns) => Part) =>
  usePartOf(useService().host?.turns ?? NO_TURNS, partOf);
