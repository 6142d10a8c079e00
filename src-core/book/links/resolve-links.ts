import type { Element, ElementContent, Properties, Root } from 'hast'
import { diagnostic, type Diagnostic } from '../../common/diagnostic'
import { memoized } from '../../common/memo'
import type { Link, Section, Table } from '../model'
import type { OutlinedSection } from '../outline'
import { ATTACHED_FILE, decodeAddress, IMAGE_FILE } from '../paths'
import { place } from '../placement'
import type { Reference } from '../section/draft'
import { isElement, textNode } from '../section/tree'
import { followLink, PLAIN_REMEDY, type DeadEnd } from './follow-link'
import { createImageFinder } from './images'
import { LinkDestinations } from './targets'

const HAS_SCHEME = /^\s*(?:[a-z][a-z\d+.-]*:|\/\/)/i
const SAFE_SCHEME = /^(?:https?:\/\/|mailto:)/i
/** Each near miss is sought among all the book's names, so a book of dead links would take hours. */
const MOST_SUGGESTIONS = 300

export interface Linked {
  sections: Section[]
  links: Link[]
  diagnostics: Diagnostic[]
}

/** While its links lead where they did, a section keeps its content, and so all that is made from that. */
const addressedContent = memoized(
  (draft: { content: Root; addresses: [Element, Properties | undefined][] }): Root => ({
    ...draft.content,
    children: addressed(draft.content.children as ElementContent[], new Map(draft.addresses)),
  }),
)

/** Gives every link and picture its vetted address. This is the only place that writes one. */
export function resolveLinks(
  outlined: OutlinedSection[],
  tables: Table[],
  images?: string[],
  reachable = outlined,
): Linked {
  const links: Link[] = []
  const diagnostics: Diagnostic[] = []
  const findImage = createImageFinder(images)
  let targets: LinkDestinations | undefined

  function warn(code: string, { cause, remedy }: DeadEnd, at: Reference): void {
    const advice = diagnostics.length < MOST_SUGGESTIONS ? remedy() : PLAIN_REMEDY
    diagnostics.push(diagnostic('warning', code, `${cause} ${advice}`, at))
  }

  function resolveLink(reference: Reference, section: Section): Properties {
    const { target, wiki, file, line, column } = reference
    const written = wiki || isExternal(reference) ? target : decodeAddress(target)
    const link: Link = { target: written, sectionId: section.id, file, line, column }
    if ('dataInclude' in reference.node.properties) link.isInclude = true
    links.push(link)
    if (isExternal(reference)) {
      const href = target.trim().replace(/^\/\//, 'https://')
      if (SAFE_SCHEME.test(href)) return { href }
      const cause =
        'This link is turned off, because a book may link only to web and mail addresses.'
      warn('unsafe-link', { cause, remedy: () => 'Use https: or mailto:.' }, reference)
      return { dataDead: '' }
    }
    const found = followLink(
      reference,
      section,
      (targets ??= new LinkDestinations(reachable, tables)),
    )
    const path = target.replace(/[#?].*/, '')
    if ('cause' in found && (ATTACHED_FILE.test(path) || IMAGE_FILE.test(path))) {
      const message =
        'A link to a file that is not a page, such as a PDF or a sound, is turned off. Put the file on the web, and link to it there.'
      diagnostics.push(diagnostic('warning', 'unshown-markup', message, reference))
      return { dataDead: '' }
    }
    if ('cause' in found) {
      warn('dead-link', found, reference)
      return { dataDead: '' }
    }
    link.targetSectionId = found.sectionId
    if (found.line === undefined) return { href: `#${found.sectionId}` }
    link.targetLine = found.line
    return { href: `#${found.sectionId}`, dataTargetLine: found.line }
  }

  function resolveImage(reference: Reference): Properties | undefined {
    if (isExternal(reference)) {
      const cause = 'This picture is not shown, because a book loads nothing from elsewhere.'
      warn('remote-image', { cause, remedy: () => "Save it in the book's folder." }, reference)
      return undefined
    }
    const found = findImage(reference, reference.file)
    if (typeof found === 'string') return { dataBookPath: found }
    warn('missing-image', found, reference)
    return undefined
  }

  const sections = outlined.map(({ section, draft }) => {
    if (draft.references.length === 0) return section
    const addresses = new Map<Element, Properties | undefined>()
    for (const reference of draft.references.map((found) => place(found, section))) {
      const isImage = reference.node.tagName === 'img'
      const address = isImage ? resolveImage(reference) : resolveLink(reference, section)
      addresses.set(reference.node, address)
    }
    const inputs = { content: draft.content, addresses: [...addresses] }
    return { ...section, content: addressedContent(draft.content, inputs, {}) }
  })
  return { sections, links, diagnostics }
}

function isExternal({ target, wiki }: Reference): boolean {
  return !wiki && HAS_SCHEME.test(target)
}

/** A copy of the cached nodes with their addresses. A picture with none leaves its description. */
function addressed(
  nodes: ElementContent[],
  addresses: Map<Element, Properties | undefined>,
): ElementContent[] {
  return nodes.map((node) => {
    if (!isElement(node)) return node
    const address = addresses.get(node)
    if (node.tagName === 'img' && !address) {
      const children = [textNode(String(node.properties.alt ?? ''))]
      return { ...node, tagName: 'span', properties: { dataMissingImage: '' }, children }
    }
    const properties = address ? { ...node.properties, ...address } : node.properties
    return { ...node, properties, children: addressed(node.children, addresses) }
  })
}
