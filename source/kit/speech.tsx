import { createContext, use, useEffect, useLayoutEffect, useRef } from 'react';
import { unstyled } from './paint/text';
import { useWindow } from './window';

/** Goes up when the player asks to hear the whole screen again. */
export const ReadAgainContext = createContext(0);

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

type SpeechOptions = {
  /** Whether it is said before the panels, whatever its place on the screen. */
  readonly first?: boolean;
  /** Whether a text is said only once, even if it goes away and comes back. */
  readonly once?: boolean;
};

type Props = SpeechOptions & { readonly texts: readonly string[] | (() => readonly string[]) };

function Speaker({ texts, first = false, once = false }: Props) {
  const { say } = useWindow();
  const readings = use(ReadAgainContext);
  const said = useRef(new Set<string>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: asking to hear the screen again, like leaving it, forgets what was said
  useLayoutEffect(() => () => said.current.clear(), [readings]);

  const speak = () => {
    const sentences = (typeof texts === 'function' ? texts() : texts).map(asSentence).filter(Boolean);
    for (const sentence of sentences) if (!said.current.has(sentence)) say(sentence);
    said.current = new Set(once ? [...said.current, ...sentences] : sentences);
  };
  useLayoutEffect(() => void (first && speak()));
  useEffect(() => void (first || speak()));
  return null;
}

/** In screen-reader mode, says each of these texts that was not there the last time. */
export const Speech = (props: Props) => useWindow().screenReader && <Speaker {...props} />;
