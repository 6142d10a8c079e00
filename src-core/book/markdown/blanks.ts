import { htmlTagNames } from 'html-tag-names'
import { once } from '../../common/once'

const BARE_TAG = /<([a-z][a-z\d-]*)(?: [a-z\d -]*)?>/gi
const KNOWN_TAGS = new Set(htmlTagNames)

/**
 * For the raw HTML of one section, gives a function that makes text of a blank to fill in, such as
 * `<your name>`. That is any tag that HTML lacks and the section never closes.
 */
export function createBlankKeeper(section: string): (html: string) => string {
  const closed = once(() => new Set(section.match(/(?<=<\/)[\w-]+/g)))
  const isTag = (name: string): boolean => KNOWN_TAGS.has(name.toLowerCase()) || closed().has(name)
  return (html) =>
    html.replace(BARE_TAG, (tag, name: string) => (isTag(name) ? tag : `&lt;${tag.slice(1)}`))
}
