/** Ways about Word's XML. Names are compared without their prefix, which a file may choose. */

import { DOMParser } from '@xmldom/xmldom'

/** The root of a part. Throws if it is not well formed. */
export function parseXml(xml: string): Element {
  const parser = new DOMParser({
    errorHandler(_, message) {
      throw new Error(message)
    },
  })
  return parser.parseFromString(xml.replace(/^\uFEFF/, ''), 'text/xml').documentElement
}

export function childrenNamed(parent: Element | undefined, name: string): Element[] {
  return Array.from(parent?.childNodes ?? []).filter(
    (node): node is Element => (node as Element).localName === name,
  )
}

/** The first element down this path of names. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((node, name) => childrenNamed(node, name)[0], parent)
}

/** All of Word's own elements of this name at any depth, in their order. */
export function descendantsNamed(parent: Element, name: string): Element[] {
  return Array.from(parent.getElementsByTagNameNS(parent.namespaceURI, name))
}

/** The same in any vocabulary, such as those of drawings and equations. */
export function descendantsOfAnyKind(parent: Element, name: string): Element[] {
  return Array.from(parent.getElementsByTagNameNS('*', name))
}

export function ancestorNamed(node: Element, name: string): Element | undefined {
  let above = node.parentNode as Element | null
  while (above && above.localName !== name) above = above.parentNode as Element | null
  return above ?? undefined
}

export function attributeOf(node: Element | undefined, name = 'val'): string | undefined {
  return node?.getAttributeNS(node.namespaceURI, name) || undefined
}

/** A switch is on by being there, unless its value says otherwise. */
export function isOn(node: Element | undefined): boolean {
  return node !== undefined && !/^(?:0|false|off)$/.test(attributeOf(node) ?? '')
}
