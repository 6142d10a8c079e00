import { Document, isMap, parseDocument } from 'yaml'
import { readPage } from './front-matter'

/** The page with these settings in its front matter. One that is `undefined` is taken out. */
export function withSettings(text: string, settings: Record<string, unknown>): string {
  const page = readPage({ path: '', text })
  const { header } = page
  const yaml = header.replace(/^\s*---.*\n|\n.*\n?$/g, '')
  const document =
    page.settings.size > 0 && /^\s*---/.test(header)
      ? parseDocument(yaml, { schema: 'failsafe' })
      : new Document({})
  for (const [name, value] of Object.entries(settings)) {
    const pairs = isMap(document.contents) ? document.contents.items : []
    const typed = pairs.find(({ key }) => String(key).toLowerCase() === name)?.key ?? name
    if (value === undefined) document.delete(typed)
    else document.set(typed, value)
  }
  return `---\n${document.toString({ lineWidth: 0 })}---\n${page.body}`
}
