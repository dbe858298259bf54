/** One student's work. */
export interface HandIn {
  /** The path, among `files`, of the file that is marked. */
  readonly main: string;
  /** By relative path, with `/` between folders and no `..`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** This student cannot be marked, for the reason given. That is never a zero. */
export class UnreadableHandIn extends Error {}
