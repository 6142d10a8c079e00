/**
 * Counts the work done under one book's rules, so that a search or an action, which makes many
 * evaluations, can be cut short. It counts steps, not seconds, so every machine stops at the same point.
 */
export class StepBudget {
  steps = 0

  /** Gives a test of whether more than `most` steps have been taken since this call. */
  allow(most: number): () => boolean {
    const end = this.steps + most
    return () => this.steps > end
  }
}
