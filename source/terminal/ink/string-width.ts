import { narrowWidthOf, widthByLetter } from '../../kit/paint/text';

/**
 * The build gives everyone this in place of string-width, which is slow on box characters and would make a key
 * take three times as long. It is loaded for the first text that needs it.
 */
export default function stringWidth(text: string, options?: object): number {
  const measure = (part: string): number => require('string-width').default(part, options);
  return (options ? undefined : narrowWidthOf(text)) ?? widthByLetter(text, measure);
}
