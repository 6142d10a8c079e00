import type { Properties } from 'hast'

/** What Homebrewery's `wide,color:red`, Pandoc's `.wide #map width=30%` or a CSS style says. */
export interface Attributes {
  classes: string[]
  id?: string
  settings: Map<string, string>
}

const ATTRIBUTE = /([^\s,;:="']+)(?:(?:=|: *)(?:"([^"]*)"|'([^']*)'|([^\s,;]*)))?/g
const PIXELS_IN = new Map(
  Object.entries({ '': 1, px: 1, pt: 4 / 3, em: 16, rem: 16, in: 96, cm: 37.8, mm: 3.78 }),
)

export function readAttributes(typed: string): Attributes {
  const read: Attributes = { classes: [], settings: new Map() }
  for (const [, name = '', ...values] of typed.matchAll(ATTRIBUTE)) {
    const value = values.find((each) => each !== undefined)
    if (value === undefined && name.startsWith('#')) read.id = name.slice(1)
    else if (value === undefined) read.classes.push(name.replace(/^\./, ''))
    else if (name === 'class') read.classes.push(...value.split(/\s+/))
    else if (name === 'id') read.id = value
    else if (name !== 'style') read.settings.set(name.toLowerCase(), value)
    else for (const [key, each] of readAttributes(value).settings) read.settings.set(key, each)
  }
  return read
}

export function asksForWidePage({ classes, settings }: Attributes): boolean {
  return classes.includes('wide') || settings.get('column-span') === 'all'
}

/** What a book keeps of the attributes of a block or a span. */
export function blockProperties(attributes: Attributes): Properties {
  const { id } = attributes
  return { ...(id && { id }), ...(asksForWidePage(attributes) && { dataWide: '' }) }
}

/** A picture's size and place, as `Section.content` describes them. */
export function pictureProperties(attributes: Attributes): Properties {
  const { classes, settings } = attributes
  const properties = blockProperties(attributes)
  for (const side of ['width', 'height']) {
    const typed = settings.get(side) ?? settings.get(`max-${side}`) ?? ''
    const [, amount, unit = ''] = /^(\d*\.?\d+)([a-z%]*)$/.exec(typed) ?? []
    const pixels = Math.round(Number(amount) * (PIXELS_IN.get(unit) ?? 0))
    if (pixels > 0) properties[side] = pixels
    else if (unit === '%' && side === 'width')
      properties.dataPercent = Math.min(100, Number(amount))
  }
  const named = [settings.get('float'), settings.get('align'), ...classes]
  const side = named.map((name) => /^(?:wrap)?(left|right)$/i.exec(name ?? '')?.[1]).find(Boolean)
  if (side) properties.dataFloat = side.toLowerCase()
  if (settings.get('position') === 'absolute') properties.dataPlaced = ''
  return properties
}

/** Obsidian's `Map|right|300x200`: a description, and then where and how large the picture is. */
export function readPictureLabel(label: string): { alt: string; properties: Properties } {
  const parts = label.split(/\\?\|/).map((part) => part.trim())
  const properties: Properties = {}
  const described = parts.filter((part, index) => {
    const [, width, height] = /^(\d{1,4})(?:x(\d{1,4}))?$/.exec(part) ?? []
    const isPlace = index > 0 && /^(?:left|right|center)$/.test(part)
    if (width) properties.width = Number(width)
    if (height) properties.height = Number(height)
    if (isPlace && part !== 'center') properties.dataFloat = part
    return width === undefined && !isPlace
  })
  return { alt: described.join(' | ').replace(/^ \| /, ''), properties }
}
