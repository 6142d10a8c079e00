import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron'
import type { Host } from '@core/host/contract'
import {
  CALL_CHANNEL,
  CALLS_SWITCH,
  DROP_CHANNEL,
  EVENT_CHANNEL,
  FLUSH_CHANNEL,
  type CallResult,
} from './window/channels'

const flushes = new Set<() => Promise<void>>()

const listeners: Pick<Host, 'on' | 'beforeClose' | 'openDropped'> = {
  on(name, listener) {
    const relay = (_: IpcRendererEvent, sent: string, payload: unknown): void => {
      if (sent === name) listener(payload as Parameters<typeof listener>[0])
    }
    ipcRenderer.on(EVENT_CHANNEL, relay)
    return () => void ipcRenderer.off(EVENT_CHANNEL, relay)
  },
  beforeClose(flush) {
    flushes.add(flush)
    return () => void flushes.delete(flush)
  },
  openDropped(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file))
    ipcRenderer.send(DROP_CHANNEL, paths.filter(Boolean))
  },
}

ipcRenderer.on(FLUSH_CHANNEL, () => {
  Promise.all([...flushes].map(async (flush) => flush())).then(
    () => ipcRenderer.send(FLUSH_CHANNEL),
    (error: Error) => ipcRenderer.send(FLUSH_CHANNEL, String(error.message)),
  )
})

async function call(name: string, ...parameters: unknown[]): Promise<unknown> {
  const reply = (await ipcRenderer.invoke(CALL_CHANNEL, name, parameters)) as CallResult
  if ('fault' in reply) throw new Error(reply.fault)
  return reply.value
}

const served = process.argv.find((argument) => argument.startsWith(CALLS_SWITCH))
const names = served?.slice(CALLS_SWITCH.length).split(',') ?? []

contextBridge.exposeInMainWorld('host', {
  ...Object.fromEntries(names.map((name) => [name, call.bind(undefined, name)])),
  ...listeners,
})
