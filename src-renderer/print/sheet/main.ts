import { type App, type Component, createApp, h } from 'vue'
import type { LaidOut, PageJob, SheetPage } from '@core/host/sheet-page'
import { UserError } from '@core/common/user-error'
import CharacterSheet from './CharacterSheet.vue'
import { findMissingLetters } from './find-missing-letters'
import { fitPages } from './fit-pages'
import { setUpPage } from './page-setup'
import { placeFields } from './place-fields'
import './sheet.css'

// All are loaded while the first job is being made. The footer is drawn only while printing, which
// is too late to fetch a font.
const fonts = [...document.fonts].map((face) => face.load())
let shown: App | undefined

async function layOut(job: PageJob): Promise<LaidOut> {
  const plan =
    'parts' in job ? job : await (await import('@core/publish/sheet/plan-job')).planJob(job)
  const { parts, attachments } = plan
  const { width, height, landscape } = setUpPage(plan)
  const printouts = parts.filter((part) => 'sections' in part)
  const prose = printouts.length < parts.length && (await import('./ProsePages.vue')).default

  shown?.unmount()
  shown = createApp(() =>
    parts.map((part, index) => {
      const style = { page: `part${index}`, width: `${width}mm` }
      return 'sections' in part
        ? h(CharacterSheet, { printout: part, width, style })
        : h(prose as Component, { pages: part, book: plan.book, style })
    }),
  )
  // Otherwise Vue would log a failure, and a sheet would print with a part missing.
  shown.config.throwUnhandledErrorInProduction = true
  shown.mount('#sheet')
  await Promise.all([...fonts, ...[...document.images].map(settled)])
  const fields = [...document.querySelectorAll('main')].flatMap((sheet, index) => {
    fitPages(sheet, width, height)
    const printout = printouts[index]
    return plan.fillable && printout ? placeFields(sheet, printout) : []
  })
  return { attachments, fields, landscape, missingLetters: findMissingLetters() }
}

/** A damaged portrait leaves its frame empty. `decode` would wait for a paint, and none comes here. */
function settled(image: HTMLImageElement): Promise<unknown> | undefined {
  return image.complete
    ? undefined
    : new Promise((resolve) => (image.onload = image.onerror = resolve))
}

const page: SheetPage = {
  layOutSheet: (job) =>
    layOut(job).catch((error: unknown) =>
      error instanceof UserError ? error.message : `The sheet could not be laid out: ${error}`,
    ),
}
Object.assign(window, page)
