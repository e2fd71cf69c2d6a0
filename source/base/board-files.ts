/** The board files that a player may choose from. */
export type BoardFiles = {
  readonly names: readonly string[];
  readonly takesPaths: boolean;
  read(nameOrPath: string, maxBytes: number): Uint8Array;
};
