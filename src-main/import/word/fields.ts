import { attributeOf, descendantsNamed } from './word-xml'

/** A cross-reference that Word lets a reader click. */
const CROSS_REFERENCE = /^\s*(?:PAGE)?REF\s+([^\s"]+)\s.*\\h\b.*/
/** mammoth passes over these, with the words inside them. */
const WRAPPERS = ['fldSimple', 'dir', 'bdo', 'ruby', 'rubyBase']

/** Makes cross-references links, and frees the words of other fields, such as a caption's number. */
export function openFields(part: Element): void {
  const { namespaceURI, ownerDocument } = part
  for (const instruction of descendantsNamed(part, 'instrText')) {
    const [, bookmark] = CROSS_REFERENCE.exec(instruction.textContent ?? '') ?? []
    if (bookmark) instruction.textContent = `HYPERLINK \\l "${bookmark}"`
  }
  for (const wrapper of WRAPPERS.flatMap((name) => descendantsNamed(part, name))) {
    // A link that leads nowhere is read as its words alone.
    const link = ownerDocument.createElementNS(namespaceURI, 'w:hyperlink')
    const [, bookmark] = CROSS_REFERENCE.exec(attributeOf(wrapper, 'instr') ?? '') ?? []
    if (bookmark) link.setAttributeNS(namespaceURI, 'w:anchor', bookmark)
    while (wrapper.firstChild) link.appendChild(wrapper.firstChild)
    wrapper.parentNode?.replaceChild(link, wrapper)
  }
}
