import type { Element } from 'hast'

/** A picture's share of the width, or its height alone, as a style, since no attribute can say it. */
export function sizedPicture(node: Element): Element | undefined {
  const { width, height, dataPercent } = node.properties
  const style = dataPercent
    ? `width:${Number(dataPercent)}%`
    : !width && height && `height:${Number(height)}px;object-fit:contain`
  return style ? { ...node, properties: { ...node.properties, style } } : undefined
}
