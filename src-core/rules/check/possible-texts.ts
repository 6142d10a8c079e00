import { oncePer } from '../../common/once'
import type { Member } from '../model'
import { type Node, itemOf } from './node'

/** Null stands for `none`, and for a cell whose text a formula gives. */
type Texts = ReadonlySet<string | null>

/** Every text that a value can be, where the book spells them all out. */
export const possibleTexts = oncePer((node: Node): Texts | undefined => {
  const { kind } = itemOf(node.type)
  if (kind === 'none') return new Set([null])
  if (kind !== 'text') return undefined
  switch (node.op) {
    case 'constant':
      return new Set([String(node.value)])
    case 'cell':
      return withNoneIf(
        mayBeNone(node.of),
        new Set(node.values.map((value) => (typeof value === 'string' ? value : null))),
      )
    case 'each':
      return possibleTexts(node.body)
    case 'where':
      return possibleTexts(node.list)
    case 'list':
      return textsOfAll(node.items)
    case 'if':
      return textsOfAll([node.yes, node.no])
    case 'call':
      return node.function.gives === 'item' ? withNoneIf(true, textsOfAll(node.items)) : undefined
    case 'local':
      return withNoneIf(true, node.local.texts)
    case 'member':
      return withNoneIf(mayBeNone(node) || mayBeNone(node.of), textsOfAll([sourceOf(node.member)]))
    case 'this':
    case 'dot':
    case 'rows':
    case 'row':
    case 'formula':
    case 'position':
    case 'lookup':
    case 'text':
    case 'present':
    case 'not':
    case 'roll':
    case 'throw':
    case 'score':
    case 'outcome':
    case 'order':
    case 'chance':
    case 'characters':
    case 'binary':
    case 'spent':
    case 'paid':
      return undefined
  }
})

/** `possibleTexts` without `none`. */
export function filledTexts(node: Node): string[] | undefined {
  const texts = possibleTexts(node)
  return texts && [...texts].filter((text) => text !== null)
}

function sourceOf(member: Member): Node | undefined {
  if (member.kind === 'let' || member.kind === 'roll') return member.value.node
  return member.kind === 'choice' && typeof member.input !== 'string'
    ? member.input.node
    : undefined
}

function textsOfAll(nodes: (Node | undefined)[]): Texts | undefined {
  const all = nodes.map((node) => node && possibleTexts(node))
  return all.includes(undefined) ? undefined : new Set(all.flatMap((texts) => [...(texts ?? [])]))
}

function withNoneIf(mayLack: boolean, texts: Texts | undefined): Texts | undefined {
  return texts && mayLack ? new Set([...texts, null]) : texts
}

function mayBeNone(node: Node): boolean {
  if (node.op === 'local') return node.local.name !== undefined
  if (node.op !== 'member') return node.op !== 'this' && node.op !== 'row'
  const { member } = node
  if (member.when) return true
  if (member.kind === 'choice') return member.default?.type?.kind === 'none'
  return node.type.kind === 'row'
}
