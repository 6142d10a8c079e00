import { readdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import type { SiteOptions, SiteReport } from '@core/host/contract'
import { editionToExport, type AudienceEdition } from '@core/players-edition/players-edition'
import { editionOf } from '@core/publish/edition/edition'
import { buildSite, picturesIn } from '@core/publish/site/build-site'
import { HOME } from '@core/publish/site/file-names'
import { onFile } from '../files/faults'
import { buildFolder } from '../files/installation'
import { readBook } from '../files/read-book'
import { readPictures } from './pictures'
import { refuseBookFolders, writeSite, type SiteFiles } from './site-folder'

export interface SiteJob extends SiteOptions {
  bookLocation: string
  folder: string
}

export async function readAndExportSite(job: SiteJob): Promise<SiteReport> {
  return exportSite(job, editionToExport(await readBook(job.bookLocation), job))
}

/** Throws `UserError`. */
export async function exportSite(
  { bookLocation, folder, withRules }: SiteJob,
  { source, rules, keptBack }: AudienceEdition,
): Promise<SiteReport> {
  refuseBookFolders(folder, [bookLocation, ...(source.bases ?? []).map((base) => base.location)])
  const options = { rulesBlocks: withRules, linkTerms: true, dice: true }
  const edition = editionOf(rules, options)
  const pictures = await readPictures(picturesIn(edition), bookLocation, source)
  const { files: made, pages } = buildSite(edition, pictures.addresses)
  const files = new Map([...(await readAssets()), ...pictures.files, ...made])
  const kept = await onFile(folder, 'written', async () => writeSite(folder, files))
  return { frontPage: path.join(folder, HOME), pages, keptBack, kept }
}

/** The scripts, styles and fonts that every site has. */
async function readAssets(): Promise<SiteFiles> {
  const folder = path.join(buildFolder, 'site')
  const assets: SiteFiles = new Map()
  for (const name of await readdir(folder)) {
    assets.set(`assets/${name}`, await readFile(path.join(folder, name)))
  }
  return assets
}
