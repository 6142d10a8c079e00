import { readdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import type { BookSource } from '@core/book/model'
import type { SiteOptions, SiteReport } from '@core/host/contract'
import { editionToExport, type AudienceEdition } from '@core/players-edition/players-edition'
import { once } from '@core/common/once'
import { editionOf } from '@core/publish/edition/edition'
import { buildSite, picturesIn } from '@core/publish/site/build-site'
import { HOME } from '@core/publish/site/file-names'
import { onFile } from '../files/faults'
import { buildFolder } from '../files/installation'
import { readBook } from '../files/read-book'
import { readPictures } from './pictures'
import { createSiteWriter, refuseBookFolders, type SiteFiles } from './site-folder'

export interface SiteJob extends SiteOptions {
  bookLocation: string
  folder: string
}

export async function readAndExportSite(job: SiteJob): Promise<SiteReport> {
  return createSiteExporter(job)(editionToExport(await readBook(job.bookLocation), job))
}

/**
 * Gives a function that exports an edition, and throws `UserError`. Called again after an edit, it
 * redoes and writes only what has changed.
 */
export function createSiteExporter({
  bookLocation,
  folder,
  withRules,
}: SiteJob): (edition: AudienceEdition) => Promise<SiteReport> {
  const [write, assets] = [createSiteWriter(folder), once(readAssets)]
  return async ({ source, rules, keptBack }) => {
    refuseBookFolders(folder, bookLocationsOf(bookLocation, source))
    const edition = editionOf(rules, { rulesBlocks: withRules, linkTerms: true, dice: true })
    const pictures = await readPictures(picturesIn(edition), bookLocation, source)
    const { files: made, pages } = buildSite(edition, pictures.addresses)
    const files = new Map([...(await assets()), ...pictures.files, ...made])
    const kept = await onFile(folder, 'written', async () => write(files))
    return { frontPage: path.join(folder, HOME), pages, keptBack, kept }
  }
}

/** Where a book and those that it extends are. */
export function bookLocationsOf(bookLocation: string, { bases = [] }: BookSource): string[] {
  return [bookLocation, ...bases.map(({ location }) => location)]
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
