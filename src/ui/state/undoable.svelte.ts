const MOST_STEPS = 200;

/** A value that is replaced, never changed in place, with its earlier and undone versions. */
export class Undoable<Value> {
  private versions: Value[];
  private place = $state(0);
  private gesture?: string;

  constructor(first: Value) {
    this.versions = $state.raw([first]);
  }

  get value(): Value {
    return this.versions[this.place];
  }

  get canUndo(): boolean {
    return this.place > 0;
  }

  get canRedo(): boolean {
    return this.place < this.versions.length - 1;
  }

  /** Changes in a row that name the same gesture, such as dragging one slider, are undone together. */
  set(value: Value, gesture?: string): void {
    const kept = gesture && gesture === this.gesture ? this.place : this.place + 1;
    this.versions = [...this.versions.slice(0, kept), value].slice(-MOST_STEPS);
    this.place = this.versions.length - 1;
    this.gesture = gesture;
  }

  move(steps: -1 | 1): void {
    if (steps < 0 ? this.canUndo : this.canRedo) this.place += steps;
    this.gesture = undefined;
  }
}
