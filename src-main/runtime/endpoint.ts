import { parentPort } from 'node:worker_threads'
import type { Endpoint } from 'comlink'

/** Lets Comlink talk over a channel that carries only data, so its `proxy` cannot be used. */
export function createEndpoint(
  send: (message: object) => void,
  listen: (receive: (message: unknown) => void) => void,
): Endpoint {
  return {
    postMessage: (message) => send(message),
    addEventListener: (_, listener) =>
      listen((data) => (listener as EventListener)({ data } as MessageEvent)),
    // The channel closes with its thread or process.
    removeEventListener: () => undefined,
  }
}

/** The channel from a script in `jobs/` to whatever started it. */
export function parentEndpoint(): Endpoint {
  const thread = parentPort
  if (thread) {
    return createEndpoint(
      (message) => thread.postMessage(message),
      (receive) => thread.on('message', receive),
    )
  }
  if (process.type === 'utility') {
    return createEndpoint(
      (message) => process.parentPort.postMessage(message),
      (receive) => process.parentPort.on('message', ({ data }) => receive(data)),
    )
  }
  return createEndpoint(
    (message) => process.send?.(message),
    (receive) => process.on('message', receive),
  )
}
