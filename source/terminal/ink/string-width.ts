import { narrowWidthOf, widthByLetter } from '../../kit/paint/text';

/**
 * The bundle gives everyone this in place of string-width (see esbuild.config.js). The library is slow on box
 * characters, and takes a tenth of the start to set up, so it waits for the first text that needs it.
 */
export default function stringWidth(text: string, options?: object): number {
  const measure = (part: string): number => require('string-width').default(part, options);
  return (options ? undefined : narrowWidthOf(text)) ?? widthByLetter(text, measure);
}
