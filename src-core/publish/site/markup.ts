/** HTML that is ready to write. Any other string is text, and is escaped on its way in. */
export class Markup {
  constructor(readonly html: string) {}
}

type Filling = Markup | string | number | false | undefined | Filling[]

/** A template's own line ends and indentation are dropped, so keep spaces that matter on a line. */
export function markup(parts: TemplateStringsArray, ...fillings: Filling[]): Markup {
  const tight = tightened.get(parts) ?? parts.map((part) => part.replace(/\n\s*/g, ''))
  tightened.set(parts, tight)
  return new Markup(tight.reduce((html, part, at) => html + written(fillings[at - 1]) + part))
}

const tightened = new WeakMap<TemplateStringsArray, string[]>()

function written(filling: Filling): string {
  if (filling instanceof Markup) return filling.html
  if (Array.isArray(filling)) return filling.map(written).join('')
  if (filling === undefined || filling === false) return ''
  return String(filling).replace(/["&'<>]/g, reference)
}

function reference(mark: string): string {
  return `&#${mark.charCodeAt(0)};`
}
