import Module from 'node:module'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { downloadRelease } from '@main/runtime/download-release'
import { runElectron } from '@main/runtime/run-electron'
import { Typst } from '@main/typeset/typst'
import { temporaryFolder } from '../temporary-folder'
import { stageCall, stagePlatform } from './staged-system'

describe('an Electron that stops', () => {
  const failsSaying = (words) => {
    const parameters = ['-e', 'console.error(process.argv[1]); process.exitCode = 1', words]
    return runElectron({ executable: process.execPath, parameters, env: process.env })
  }

  it.each([
    '[1:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.',
    '[1:FATAL:zygote_host_impl_linux.cc:128] No usable sandbox! If you are running on Ubuntu 23.10+',
  ])('at the sandbox gives the command that mends it', async (log) => {
    const helper = path.join(path.dirname(process.execPath), 'chrome-sandbox')
    const { message } = await failsSaying(log).catch((error) => error)
    expect(message).toMatch(/Ubuntu.* sudo chown root .* sudo chmod 4755/)
    expect(message).toContain(helper)
  })

  it('for want of a library names it', async () => {
    const log = 'electron: error while loading shared libraries: libnss3.so: cannot open it'
    await expect(failsSaying(log)).rejects.toThrow('Electron needs libnss3.so')
  })
})

describe('on a Windows without the Visual C++ runtime', () => {
  /** The package's own loader runs, and the system refuses the machine code that it asks for. */
  function refuseMachineCode() {
    stagePlatform('win32')
    stageCall(Module, '_load', (load) => (name, ...rest) => {
      if (!/win32.*\.node$/.test(name)) return load(name, ...rest)
      const message = `The specified module could not be found.\r\n${name}`
      throw Object.assign(new Error(message), { code: 'ERR_DLOPEN_FAILED' })
    })
  }
  const remedy = /could not be found\. It needs VCRUNTIME140\.dll.* Visual C\+\+ Redistributable/

  it('the typesetter says what to install', () => {
    refuseMachineCode()
    expect(() => new Typst()).toThrow(remedy)
  })

  it('Electron’s download says so before it starts', async () => {
    const folder = temporaryFolder()
    // Should it start after all, it finds no scheme to download by.
    vi.stubEnv('ELECTRON_MIRROR', 'nowhere/')
    onTestFinished(() => void vi.unstubAllEnvs())
    refuseMachineCode()
    await expect(downloadRelease(folder)).rejects.toThrow(remedy)
  })
})
