import { type RulePosition, type Diagnostic, diagnostic } from '../common/diagnostic'

/** An error in the rules, with the passage that it stands in. */
export type Fault = Diagnostic & RulePosition

export function fault(code: string, message: string, at: RulePosition): Fault {
  return { ...diagnostic('error', code, message, at), sectionId: at.sectionId }
}

/** Abandons the line or formula in hand. It never leaves the rules compiler. */
export class Mistake extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message)
  }
}

export function refuse(code: string, message: string, at: RulePosition): never {
  throw new Mistake(fault(code, message, at))
}

/** The work's result, or what `recover` makes of the author's mistake in it. Our bugs still throw. */
export function attempt<Result>(work: () => Result, recover: (fault: Fault) => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof Mistake) return recover(error.fault)
    throw error
  }
}
