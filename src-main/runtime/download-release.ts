import { rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import path from 'node:path'
import type * as ElectronGet from '@electron/get'
import type * as ExtractZip from '@electron-internal/extract-zip'
import { UserError } from '@core/common/user-error'
import { causesOf, onFile } from '../files/faults'
import { requireNative } from './native-module'

const CERTIFICATE_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/

/**
 * Unpacks the official Electron in `folder`. The electron package's own installer cannot be used: it
 * writes beside itself, where after `sudo npm install --global` only root may.
 */
export async function downloadRelease(folder: string): Promise<void> {
  // First, so that nothing is downloaded that cannot be unpacked.
  const { extract } = requireNative<typeof ExtractZip>(
    '@electron-internal/extract-zip',
    'Its unzipper',
  )
  const archive = await downloadArchive(folder)
  await onFile(folder, 'written', async () => {
    await extract(archive, { dir: folder })
    await rm(path.dirname(archive), { recursive: true, force: true, maxRetries: 5 })
  })
}

async function downloadArchive(folder: string): Promise<string> {
  const load = createRequire(import.meta.url)
  const get = load('@electron/get') as typeof ElectronGet
  const { env } = process
  const hasProxy = adoptProxySettings()
  if (hasProxy) get.initializeProxy()
  // These two variables mean what they do to Electron's own installer.
  const trustsMirror =
    env.electron_use_remote_checksums || env.npm_config_electron_use_remote_checksums
  try {
    return await get.downloadArtifact({
      artifactName: 'electron',
      version: (load('electron/package.json') as { version: string }).version,
      // Typst's binding was installed for this Node, and must load in this Electron too.
      platform: process.platform,
      arch: process.arch,
      checksums: trustsMirror ? undefined : load('electron/checksums.json'),
      cacheRoot: env.electron_config_cache,
      cacheMode: get.ElectronDownloadCacheMode.ReadOnly,
      tempDirectory: folder,
    })
  } catch (error) {
    const causes = causesOf(error)
    // A full disk, say, which `onFile` puts into words.
    if (causes[0]?.path) await onFile(folder, 'written', () => Promise.reject(error))
    throw new UserError(explainDownloadFault(causes, hasProxy), { cause: error })
  }
}

/** Says whether a proxy is set. npm hands its own setting to what it runs, under another name. */
function adoptProxySettings(): boolean {
  const { env } = process
  const fromNpm = env.npm_config_https_proxy || env.npm_config_proxy
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY) return true
  if (!fromNpm) return false
  env.https_proxy = env.http_proxy = fromNpm
  if (env.npm_config_noproxy) env.no_proxy ??= env.npm_config_noproxy
  return true
}

function explainDownloadFault(causes: NodeJS.ErrnoException[], hasProxy: boolean): string {
  const { message = '', code = '' } = causes.findLast((cause) => cause.message) ?? {}
  const said = `The download failed (${message.replace(/\.$/, '')}).`
  if (CERTIFICATE_FAULT.test(code)) {
    return `${said} A proxy or an antivirus may be inspecting it. Set NODE_EXTRA_CA_CERTS to the file of its certificate.`
  }
  if (/checksum/i.test(message)) {
    return `${said} What arrived is not the official file. Try again, or on another network.`
  }
  if (hasProxy) return `${said} It went by a proxy. Check HTTPS_PROXY, or npm’s https-proxy.`
  if (causes[0]?.name === 'HTTPError')
    return `${said} Try again later, or check ELECTRON_MIRROR if it is set.`
  return `${said} Connect to the internet and try again. If this network needs a proxy, set HTTPS_PROXY to its address.`
}
