import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import { Argument, Command } from 'commander'
import type { Page } from 'playwright-core'
import { manualFolder } from '@main/files/installation'
import { inApp } from '../bench/in-app'
import { SCENES, type Scene } from './scenes'

const { args: wanted } = new Command('npm run pictures --')
  .description("Retakes the manual's pictures from the built app.")
  .addArgument(new Argument('[pictures...]', 'only these').choices(Object.keys(SCENES)))
  .parse()

const folder = path.join(manualFolder, 'pictures')
await mkdir(folder, { recursive: true })
for (const [name, scene] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const picture = await takePicture(scene)
  await writeFile(path.join(folder, `${name}.webp`), picture)
  console.log(`${name}.webp, ${Math.round(picture.length / 1000)} kB`)
}

async function takePicture(scene: Scene): Promise<Buffer> {
  const scratch = await mkdtemp(path.join(os.tmpdir(), 'rulewright-pictures-'))
  try {
    return await inApp(await scene.book(scratch), scratch, async (page) => {
      await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' })
      await page.setViewportSize(scene.window)
      await scene.arrange(page)
      return capture(page, scene.crop)
    })
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

/** Asks Chromium itself, because WebP is a fraction of the size of Playwright's PNG. */
async function capture(page: Page, crop: string | undefined): Promise<Buffer> {
  // The pointer would leave a control highlighted.
  await page.mouse.move(0, 0)
  await page.evaluate(() => document.fonts.ready)
  const box = await page.locator(crop ?? 'html').boundingBox()
  if (!box) throw new Error(`The scene does not show ${crop}.`)
  const session = await page.context().newCDPSession(page)
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 80,
    clip: { ...box, scale: 1 },
  })
  return Buffer.from(data, 'base64')
}
