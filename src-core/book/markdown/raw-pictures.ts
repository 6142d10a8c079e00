import type { Element } from 'hast'
import { pictureProperties, readAttributes } from './attributes'

/** Reads the size and place of an `<img>` from its attributes and style, before styles are dropped. */
export function readRawPicture(node: Element): void {
  if (node.tagName !== 'img') return
  const { style = '', width, height, align, className, ...others } = node.properties
  const attributes = readAttributes(String(style))
  for (const [name, value] of Object.entries({ width, height, align })) {
    if (value && !attributes.settings.has(name)) attributes.settings.set(name, String(value))
  }
  attributes.classes = [className ?? []].flat().map(String)
  node.properties = { ...others, ...pictureProperties(attributes) }
}
