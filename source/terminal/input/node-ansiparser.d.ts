declare module 'node-ansiparser' {
  /** The state machine of a DEC terminal, which knows where every kind of escape sequence ends. */
  export default class AnsiParser {
    /** 0 between sequences. */
    readonly current_state: number;
    /** What it has gathered of the current sequence. */
    osc: string;
    collected: string;
    params: number[];
    parse(text: string): void;
    reset(): void;
  }
}
