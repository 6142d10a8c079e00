import { oncePer } from '../../common/once'

/** HTML that is ready to write. Any other string is text, and is escaped on its way in. */
export class Markup {
  constructor(readonly html: string) {}
}

type TemplateValue = Markup | string | number | false | undefined | TemplateValue[]

/** A template's own line ends and indentation are dropped, so keep spaces that matter on a line. */
export function markup(parts: TemplateStringsArray, ...values: TemplateValue[]): Markup {
  return new Markup(trimmed(parts).reduce((html, part, at) => html + toHtml(values[at - 1]) + part))
}

const trimmed = oncePer((parts: TemplateStringsArray) =>
  parts.map((part) => part.replace(/\n\s*/g, '')),
)

function toHtml(value: TemplateValue): string {
  if (value instanceof Markup) return value.html
  if (Array.isArray(value)) return value.map(toHtml).join('')
  if (value === undefined || value === false) return ''
  return String(value).replace(/["&'<>]/g, characterReference)
}

function characterReference(mark: string): string {
  return `&#${mark.charCodeAt(0)};`
}
