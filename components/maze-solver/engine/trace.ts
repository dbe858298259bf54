/** What a search did, in a form that can be shown at any step. Cells are `Grid` indexes. */
export interface Trace {
  /** For each cell, the step (from 1) at which it was first visited; 0 if it never was. */
  readonly reached: Uint32Array;
  /** The cell of each step. Its length is the number of steps. */
  readonly order: Int32Array;
  /**
   * The size of the frontier after each step: the open cells that are not visited and lie next to
   * a visited one. Absent for a search that keeps no frontier.
   */
  readonly frontierSizes?: Uint32Array;
}
