export type Queue = <Result>(task: () => Promise<Result>) => Promise<Result>

/** A queue whose tasks run one at a time, in the order given. A failure stops no other. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const turn = last.then(task)
    last = turn.catch(() => undefined)
    return turn
  }
}
