import { parentPort } from 'node:worker_threads'
import type { Endpoint } from 'comlink'

/** As a worker thread and Electron's utility process have it. */
interface Channel {
  postMessage(message: object): void
  on(event: 'message', receive: (message: unknown) => void): void
}

/** Lets Comlink talk over a channel that carries only data, so its `proxy` cannot be used. */
export function createEndpoint(channel: Channel): Endpoint {
  return {
    postMessage: (message) => channel.postMessage(message),
    addEventListener: (_, listener) =>
      channel.on('message', (data) => (listener as EventListener)({ data } as MessageEvent)),
    // The channel closes with its thread or process.
    removeEventListener: () => undefined,
  }
}

/** The channel from a script in `jobs/` to whatever started it. */
export function parentEndpoint(): Endpoint {
  if (parentPort) return createEndpoint(parentPort)
  if (process.type === 'utility') {
    return createEndpoint({
      postMessage: (message) => process.parentPort.postMessage(message),
      on: (event, receive) => process.parentPort.on(event, ({ data }) => receive(data)),
    })
  }
  return createEndpoint({
    postMessage: (message) => process.send?.(message),
    on: (event, receive) => process.on(event, receive),
  })
}
