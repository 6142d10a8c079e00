import { withoutCutLines } from '@core/book/secrets/cut-lines'
import { parseCharacter } from '@core/character/file-format'
import { editionToExport } from '@core/players-edition/players-edition'
import { planPrint } from '@core/publish/sheet/plan-print'
import { sharedBooksOf } from '@core/writing/sharing/shared-book'
import { typstSourcesOf } from '@core/publish/book/typst-sources'
import { sourceOf } from '../book/books'
import { siteOf } from '../site/pages'

export const editionOfPages = (pages, extra?) => editionToExport(sourceOf(pages, extra), {})

/** The Markdown that players get of a book of one page. */
export const openText = (text) => withoutCutLines(editionOfPages(text).source.files[0].text)

/** Everything that is made for players from a book, each as one text. */
export async function outputsOf(source, withGm = false) {
  const edition = editionToExport(source, { withGm })
  const { rules } = edition
  // How wide the letters are has no bearing on which words are printed.
  const halfEms = () => Array(127).fill(0.5)
  const typst = typstSourcesOf(rules, { paper: 'a4', withRules: true }, new Set(), halfEms)
  const characters = source.characters.map(({ text, path }) => parseCharacter(text, path))
  const sheets = async (who, options) =>
    JSON.stringify(await planPrint(edition, who, { paper: 'a4', ...options }))
  return {
    site: JSON.stringify([...siteOf(rules.book, { rulesBlocks: true })]),
    pdf: JSON.stringify([...typst.pictures, ...typst.sources(() => [])]),
    shared: JSON.stringify(
      sharedBooksOf(edition, withGm).map(({ texts, pictures }) => [texts, pictures]),
    ),
    ...(rules.buildsCharacters && {
      sheet: await sheets(characters.slice(0, 1), { withRules: true, fillable: true }),
      worksheet: await sheets([], { worksheet: true }),
    }),
  }
}
