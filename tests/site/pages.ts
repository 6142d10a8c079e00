import { editionOf } from '@core/publish/edition/edition'
import { compileRules } from '@core/compile/compile-rules'
import { buildSite } from '@core/publish/site/build-site'

export const siteOf = (book, options = {}) =>
  buildSite(editionOf(compileRules(book), { linkTerms: true, dice: true, ...options }), new Map())
    .files

const attributes = (html, name) =>
  [...html.matchAll(new RegExp(`<[^<>]* ${name}="([^"]*)"`, 'g'))].map(([, value]) => value)

/** What a template holds is not in the page, and only one template is shown at a time. */
const withoutTemplates = (html) => html.replace(/<template.*?<\/template>/gs, '')

/** Links to a page or an id that is not there, and ids that a page has twice. */
export function linkFaults(files) {
  const pages = [...files].filter(([name]) => name.endsWith('.html'))
  const ids = new Map(pages.map(([name, html]) => [name, attributes(withoutTemplates(html), 'id')]))
  const known = new Set(
    [...ids].flatMap(([name, own]) => [name, ...own.map((id) => `${name}#${id}`)]),
  )
  return pages.flatMap(([name, html]) => [
    ...attributes(html, 'href')
      .filter((href) => !/^(?:https?:|mailto:|assets\/)/i.test(href))
      .filter((href) => !known.has(href.startsWith('#') ? name + href : href))
      .map((href) => `${name} links to ${href}`),
    ...(new Set(ids.get(name)).size < ids.get(name).length ? [`${name} repeats an id`] : []),
  ])
}
