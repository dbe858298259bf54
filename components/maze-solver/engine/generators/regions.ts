/** Disjoint sets of rooms. */
export class Regions {
  /** For each room another in its region, or for the region's root, minus its size. */
  private readonly links: Int32Array;

  constructor(roomCount: number) {
    this.links = new Int32Array(roomCount).fill(-1);
  }

  /** False if the two rooms were in one region already. */
  merge(one: number, other: number): boolean {
    const { links } = this;
    one = this.rootOf(one);
    other = this.rootOf(other);
    if (one === other) return false;
    const larger = links[one] < links[other] ? one : other;
    const smaller = one + other - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
  }

  /** The one room that stands for this room's region. */
  rootOf(room: number): number {
    const { links } = this;
    let root = room;
    while (links[root] >= 0) root = links[root];
    if (root !== room) links[room] = root;
    return root;
  }
}
