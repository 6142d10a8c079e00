import { type App, createApp } from 'vue'
import { compileBook } from '@core/book/compile-book'
import { parseCharacter } from '@core/character/file-format'
import type { SheetJob, SheetPage } from '@core/host/sheet-page'
import { compileRules } from '@core/rules/compile-rules'
import { UserError } from '@core/user-error'
import CharacterSheet from './CharacterSheet.vue'
import { fitPages } from './fit-pages'
import { setUpPage } from './page-setup'
import { blankPrintout, printoutOf } from './printout'
import './sheet.css'

// Fetched while the book compiles. Other alphabets are fetched if the text turns out to need them.
for (const face of document.fonts) {
  if (face.unicodeRange.startsWith('U+0-FF')) void face.load()
}

let shown: App | undefined

async function layOut({ source, characterText, paper, blank }: SheetJob): Promise<void> {
  const rules = compileRules(compileBook(source))
  if (!rules.buildsCharacters) {
    throw new UserError(
      `"${rules.book.info.title}" has no rules for making a character, so it has no sheet. Add a rules block, or choose another book.`,
    )
  }
  const printout = blank
    ? blankPrintout(rules)
    : printoutOf(rules, parseCharacter(characterText, 'The character'))
  const { width, height } = await setUpPage(printout, paper)

  shown?.unmount()
  shown = createApp(CharacterSheet, { printout, width })
  // Otherwise Vue would log a failure, and a sheet would print with a part missing.
  shown.config.throwUnhandledErrorInProduction = true
  const sheet: HTMLElement = shown.mount('#sheet').$el
  sheet.style.width = `${width}mm`
  // Fonts start to load only once a layout has asked for them.
  sheet.getBoundingClientRect()
  await document.fonts.ready
  fitPages(sheet, height)
}

const page: SheetPage = {
  layOutSheet: (job) =>
    layOut(job).then(
      () => undefined,
      (error: unknown) =>
        error instanceof UserError ? error.message : `The sheet could not be laid out: ${error}`,
    ),
}
Object.assign(window, page)
