/**
 * Counts the work done under one book's rules, so that a search or an action, which makes many
 * evaluations, can stop in good time. It counts steps and not seconds, to stop alike everywhere.
 */
export class StepBudget {
  steps = 0

  /** Gives a test of whether more than `most` steps have been taken since this call. */
  allow(most: number): () => boolean {
    const end = this.steps + most
    return () => this.steps > end
  }
}
