declare module 'ink/build/output.js' {
  /** Ink does not export it. The bundle finds it all the same. */
  export default class InkPainter {
    constructor(size: { width: number; height: number });
    write(x: number, y: number, text: string, options: { transformers: (() => string)[] }): void;
    get(): { output: string };
  }
}
