import type { Element } from 'hast'
import { eachElement, isElement, rawText } from '../../../book/section/tree'

/** For each element, the values of the properties that are set on it, in lower case. */
export type Styles = Map<Element, Map<string, string>>

/** Such as `p`, `.note` and `#intro`, all of which one element must have. */
type Names = string[]

interface Rule {
  /** Outermost first. Each is somewhere inside the one before, or its child if `>` is between. */
  path: Names[]
  declarations: string
  weight: number
}

const NAME = /[.#]?[\w-]+|>/g
const PLAIN_SELECTOR = /^[\w\s.#>-]+$/
const WANTED = /display|visibility|mso-hide|font-weight|font-style|text-decoration|vertical-align/i

export function classesOf({ properties }: Element): string[] {
  return Array.isArray(properties.className) ? properties.className.map(String) : []
}

/**
 * Works out what a page's `style` elements and attributes say about emphasis and hiding. Rules that
 * hold only at times, such as in print or under the pointer, are left out.
 */
export function readStyles(page: Element): Styles {
  const rulesByName = new Map<string, Rule[]>()
  let order = 0
  eachElement(page.children, ({ tagName, properties, children }) => {
    if (tagName !== 'style' || !/^(?:all|screen|)$/i.test(String(properties.media ?? ''))) return
    for (const rule of rulesIn(rawText(children))) {
      const name = rule.path.at(-1)?.at(-1) ?? ''
      if (!rulesByName.has(name)) rulesByName.set(name, [])
      // Of two rules that weigh the same, the later wins.
      rulesByName.get(name)?.push({ ...rule, weight: rule.weight + order++ / 1e7 })
    }
  })

  const styles: Styles = new Map()
  const lineage: Names[] = []
  function visit(node: Element): void {
    const names = [node.tagName, ...classesOf(node).map((name) => `.${name}`)]
    if (node.properties.id) names.push(`#${node.properties.id}`)
    lineage.push(names)
    const matching = names
      .flatMap((name) => rulesByName.get(name) ?? [])
      .filter(({ path }) => matches(path, lineage))
      .sort((one, other) => one.weight - other.weight)
    const all = [...matching.map((rule) => rule.declarations), node.properties.style ?? '']
    styles.set(node, valuesIn(all.join(';')))
    node.children.filter(isElement).forEach(visit)
    lineage.pop()
  }
  page.children.filter(isElement).forEach(visit)
  return styles
}

function* rulesIn(sheet: string): Generator<Rule> {
  const open: string[] = []
  // Word wraps its sheet in an HTML comment.
  const bare = sheet.replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '')
  for (const [, text = '', brace] of bare.matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') open.push(text.slice(text.lastIndexOf(';') + 1).trim())
    const selectors = brace === '}' ? open.pop() : undefined
    if (!selectors || !WANTED.test(text)) continue
    if (!open.every((outer) => /^@(?:media\s+(?:all|screen)$|layer\b)/i.test(outer))) continue
    for (const selector of selectors.split(',').filter((each) => PLAIN_SELECTOR.test(each))) {
      const path = (selector.match(/>|[^\s>]+/g) ?? []).map((step) =>
        (step.match(NAME) ?? []).map((name) => (/^[.#]/.test(name) ? name : name.toLowerCase())),
      )
      const weight = path.flat().reduce((sum, name) => sum + weightOf(name), 0)
      yield { path, declarations: text, weight }
    }
  }
}

function weightOf(name: string): number {
  return { '#': 10_000, '.': 100, '>': 0 }[name.charAt(0)] ?? 1
}

function matches(path: Names[], lineage: Names[]): boolean {
  let [depth, isFixed] = [lineage.length, true]
  for (const names of path.toReversed()) {
    if (names[0] === '>') {
      isFixed = true
      continue
    }
    const fits = (at: number): boolean => names.every((name) => lineage[at]?.includes(name))
    depth--
    while (!isFixed && depth > 0 && !fits(depth)) depth--
    if (!fits(depth)) return false
    isFixed = false
  }
  return true
}

function valuesIn(declarations: string): Map<string, string> {
  const all = declarations.toLowerCase().split(';')
  const values = new Map<string, string>()
  for (const declaration of [...all, ...all.filter((each) => each.includes('!important'))]) {
    const [name = '', value] = declaration.split(':')
    if (value) values.set(name.trim(), value.replace('!important', '').trim())
  }
  return values
}
