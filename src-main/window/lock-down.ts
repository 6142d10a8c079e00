import { app, protocol, session } from 'electron'
import { APP_SCHEME } from '@core/host/addresses'
import { serveAppRequest } from './app-protocol'

const LOCAL_SCHEMES = [APP_SCHEME, 'data', 'blob', 'devtools']

/**
 * Cuts Electron off from the network and serves the app's pages. Call it before Electron is ready;
 * it resolves when windows can be made.
 */
export async function startLockedDown(): Promise<void> {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: APP_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ])
  // Chromium's own requests, such as for dictionaries, do not pass through `webRequest`.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('disable-background-networking')
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false)
    created.setSpellCheckerLanguages([])
  })
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })

  await app.whenReady()
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_, __, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !LOCAL_SCHEMES.some((scheme) => url.startsWith(`${scheme}:`)) })
  })
  protocol.handle(APP_SCHEME, serveAppRequest)
}
