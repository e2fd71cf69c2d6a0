import { createContext, use, useEffect, useLayoutEffect, useRef } from 'react';
import { unstyled } from './text';
import { useWindow } from './window';

/** Goes up when the player asks to hear the whole screen again. */
export const RecapContext = createContext(0);

export function asSentence(text: string): string {
  const words = unstyled(text)
    .replace(/[\u2500-\u259f▸‹›★]/g, '')
    .replaceAll(' · ', ', ')
    .replace(/(\d)×/g, '$1 by ')
    .replaceAll('×', ' times ')
    .replace(/\s+/g, ' ')
    .trim();
  return words === '' || /[.!?:]$/.test(words) ? words : `${words}.`;
}

type Manner = {
  /** Before the panels, whatever its place on the screen. */
  readonly first?: boolean;
  /** Not again if it goes away and comes back. */
  readonly once?: boolean;
};

/** In screen-reader mode, says each of these texts that was not there the last time. */
export function useSpeech(texts: () => readonly string[], { first = false, once = false }: Manner = {}) {
  const { screenReader, say } = useWindow();
  const recap = use(RecapContext);
  const said = useRef(new Set<string>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: a recap, like leaving the screen, forgets what was said
  useLayoutEffect(() => () => said.current.clear(), [recap, screenReader]);

  const speak = () => {
    if (!screenReader) return;
    const sentences = texts().map(asSentence).filter(Boolean);
    for (const sentence of sentences) if (!said.current.has(sentence)) say(sentence);
    said.current = new Set(once ? [...said.current, ...sentences] : sentences);
  };
  useLayoutEffect(() => void (first && speak()));
  useEffect(() => void (first || speak()));
}

/** Speech at a certain place in the order of a screen. */
export function Speech({ texts, ...manner }: { readonly texts: readonly string[] } & Manner) {
  useSpeech(() => texts, manner);
  return null;
}
