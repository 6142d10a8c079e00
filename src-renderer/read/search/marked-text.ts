import type { TextRange } from '@core/reference/model'
import { h, type VNode } from 'vue'

export default function MarkedText(props: {
  text: string
  spans: TextRange[]
}): (VNode | string)[] {
  const { text, spans } = props
  const marked = spans.flatMap(([start, end], at) => [
    text.slice(spans[at - 1]?.[1] ?? 0, start),
    h('mark', text.slice(start, end)),
  ])
  return [...marked, text.slice(spans.at(-1)?.[1] ?? 0)]
}
