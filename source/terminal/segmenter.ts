/**
 * The bundle gives everyone this in place of Intl.Segmenter (see esbuild.config.js). Several of Ink's libraries
 * make one as they load, and the first takes a twentieth of the start.
 */
class LazySegmenter {
  static #shared: Intl.Segmenter | undefined;

  segment(text: string): Iterable<Pick<Intl.SegmentData, 'segment' | 'index'>> {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: styles start with the escape character
    if (/^[\x1b -~]*$/.test(text)) return [...text].map((segment, index) => ({ segment, index }));
    LazySegmenter.#shared ??= new globalThis.Intl.Segmenter();
    return LazySegmenter.#shared.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
