import type { BrowserWindow, IpcMainInvokeEvent, WebContents } from 'electron'
import * as z from 'zod'
import { APP_SCHEME, PAGE_HOST } from '@core/host/addresses'
import { hostCalls, type HostCallName, type HostCalls, type HostEvents } from '@core/host/contract'
import { UserError } from '@core/common/user-error'
import { faultLine } from '../files/faults'
import {
  CALL_CHANNEL,
  DROP_CHANNEL,
  EVENT_CHANNEL,
  FLUSH_CHANNEL,
  type CallResult,
} from './channels'

/** What main does for each call. A handler may answer at once. */
export type Handlers = {
  [Name in HostCallName]: (
    ...parameters: Parameters<HostCalls[Name]>
  ) => ReturnType<HostCalls[Name]> | Awaited<ReturnType<HostCalls[Name]>>
}

type Sender = Pick<IpcMainInvokeEvent, 'senderFrame'>

/** The one way in: every call is checked for its sender and its payload before a handler sees it. */
export function serveCalls(contents: WebContents, handlers: Handlers): void {
  contents.ipc.handle(CALL_CHANNEL, (event, name, parameters) =>
    answerCall(handlers, event, name, parameters),
  )
}

export async function answerCall(
  handlers: Partial<Handlers>,
  sender: Sender,
  name: unknown,
  parameters: unknown,
): Promise<CallResult> {
  try {
    if (!isOwnPage(sender)) throw new UserError('Refused a request from outside the app.')
    if (typeof name !== 'string' || !Object.hasOwn(handlers, name)) {
      throw new UserError('Refused a request that this window may not make.')
    }
    const checked = hostCalls[name as HostCallName].parameters.safeParse(parameters)
    if (!checked.success) {
      throw new UserError(`Refused the request "${name}": ${checked.error.issues[0]?.message}.`)
    }
    const handler = handlers[name as HostCallName] as (...parameters: unknown[]) => unknown
    return { value: await handler(...checked.data) }
  } catch (error) {
    if (!(error instanceof UserError)) console.error(error)
    return { fault: faultLine(error) }
  }
}

export function sendEvent<Name extends keyof HostEvents>(
  window: BrowserWindow,
  name: Name,
  payload: HostEvents[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload)
}

/** Asks the page to save what is pending. Gives the reason if it could not. */
export function requestFlush(contents: WebContents): Promise<string | undefined> {
  return new Promise((resolve) => {
    contents.ipc.once(FLUSH_CHANNEL, (event, fault: unknown) => {
      if (isOwnPage(event)) resolve(typeof fault === 'string' ? fault : undefined)
    })
    contents.send(FLUSH_CHANNEL)
  })
}

/** Only the preload can send these, and it takes them from files that the user dropped. */
export function onDrop(contents: WebContents, listener: (paths: string[]) => void): void {
  contents.ipc.on(DROP_CHANNEL, (event, paths: unknown) => {
    const { data } = z.array(z.string()).safeParse(paths)
    if (data && isOwnPage(event)) listener(data)
  })
}

function isOwnPage({ senderFrame }: Sender): boolean {
  if (!senderFrame || senderFrame.parent) return false
  // The origin of an app:// address is "null", so its parts are compared instead.
  const address = URL.parse(senderFrame.url)
  return address?.protocol === `${APP_SCHEME}:` && address.host === PAGE_HOST
}
