/**
 * Numbers every multiset of one kind of dice, from none of them to all. Smaller sets come first, so a
 * loop upward meets a set after its subsets, and a loop downward after its supersets.
 */
export class Multisets {
  /** The faces in each set. */
  readonly sets: number[][] = [[]];
  readonly count: number;
  /** Sets from here on hold all the dice. */
  readonly firstFull: number;
  readonly sizes: Uint8Array;
  /** The different faces, and the chance of rolling each. */
  readonly faces: number[];
  readonly chances: number[];
  /** `plus[set * faces.length + k]` is the set with `faces[k]` added. */
  readonly plus: Uint16Array;
  /** For each set, the sets with one die fewer. */
  readonly minus: number[][] = [[]];
  /** The chance of each set, when as many dice as it has are rolled. */
  readonly odds: Float64Array;
  readonly dice: number;

  constructor(sides: readonly number[], dice: number) {
    this.dice = dice;
    this.faces = [...new Set(sides)];
    this.chances = this.faces.map((face) => sides.filter((side) => side === face).length / sides.length);
    const numbers = new Map<string, number>();
    const plus: number[] = [];
    let set = 0;
    for (; this.sets[set]!.length < dice; set++) {
      for (const face of this.faces) {
        const faces = [...this.sets[set]!, face].sort((one, other) => other - one);
        const key = faces.join();
        if (!numbers.has(key)) {
          numbers.set(key, this.sets.length);
          this.sets.push(faces);
          this.minus.push([]);
        }
        plus.push(numbers.get(key)!);
        this.minus[numbers.get(key)!]!.push(set);
      }
    }
    this.firstFull = set;
    this.count = this.sets.length;
    this.plus = Uint16Array.from(plus);
    this.sizes = Uint8Array.from(this.sets, (faces) => faces.length);
    this.odds = new Float64Array(this.count);
    this.odds[0] = 1;
    plus.forEach((larger, index) => {
      this.odds[larger]! +=
        this.odds[Math.floor(index / this.faces.length)]! * this.chances[index % this.faces.length]!;
    });
  }

  with(set: number, face: number): number {
    return this.plus[set * this.faces.length + this.faces.indexOf(face)]!;
  }
}
