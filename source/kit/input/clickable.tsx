import { type DOMElement, measureElement } from 'ink';
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef } from 'react';
import { useFeedback } from '../feedback';
import { Row } from '../lines';
import { type Cell, type OtherInput, useWindow } from '../window';
import { NOT_SEEN, unseenChanges } from './sight';

/** True under a text field or a question, which have the input to themselves. */
export const InertContext = createContext(false);

/**
 * The mouse does nothing that a key cannot. A handler may move a cursor to the spot, and then returns the
 * key that the mouse stands for there, which goes through the bindings like any other.
 */
export type MouseHandlers = {
  onClick?(spot: Cell): string | undefined;
  onWheel?(step: number, isSideways: boolean): string | undefined;
};

export const wheelAs = (up: string, down: string) => (step: number, isSideways: boolean) =>
  isSideways ? undefined : step < 0 ? up : down;

type Props = MouseHandlers & {
  /** Whether a double click on this spot counts as two, as on a number pad's digit. */
  takesRepeats?(spot: Cell): boolean;
  readonly children: ReactNode;
};

export function Clickable({ onClick, onWheel, takesRepeats, children }: Props) {
  const { input } = useWindow();
  const { attempt, show } = useFeedback();
  const isInert = use(InertContext);
  const box = useRef<DOMElement>(null);

  const onEvent = useEffectEvent((event: OtherInput) => {
    if (!('x' in event) || isInert || !box.current) return;
    const { x, y, width, height } = measureElement(box.current);
    const spot = { x: event.x - x, y: event.y - y };
    if (spot.x < 0 || spot.y < 0 || spot.x >= width || spot.y >= height) return;
    if (event.type === 'click' && event.isSecond && !takesRepeats?.(spot)) return;
    const isLate = unseenChanges(input, 'layout') + unseenChanges(input, 'table') > 0;
    // As a promise, so that the key waits until the moved cursor has been drawn.
    attempt(async () => {
      if (event.type === 'click' && isLate) return show(NOT_SEEN);
      const key = event.type === 'click' ? onClick?.(spot) : onWheel?.(event.step, event.isSideways);
      if (key) input.press(key);
    });
  });
  useEffect(() => input.listen(onEvent), [input]);

  return <Row ref={box}>{children}</Row>;
}
