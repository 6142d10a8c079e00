<script setup lang="ts">
import { bookImageUrl } from '@core/host/addresses'
import { quoteCode } from '@core/publish/edition/values'
import type { Element as HastElement, RootContent } from 'hast'
import { computed, h, type VNode } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useBookStore } from '../book/book-store'
import ChangeNote from '../house-rules/ChangeNote.vue'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useRollStore } from './dice/roll-store'
import { useReferenceStore } from './reference-store'
import SectionTools from './SectionTools.vue'
import TableTools from './tables/TableTools.vue'
import { useAnswer } from '../book/use-answer'
import DiagnosticNotes from './DiagnosticNotes.vue'
import ExampleMark from './ExampleMark.vue'
import InlineValue from './InlineValue.vue'
import { linkedPassage } from './linked-passage'
import { blockOf, lineOffset, type Part } from './parts'
import BookImage from './prose/BookImage.vue'
import './prose/prose.css'
import { renderProse, type Rendered } from './prose/render-prose'

const { part, level, withTools } = defineProps<{
  part: Part
  /** The heading's level, from 1 to 6. Without one, the heading is left out. */
  level: number | undefined
  /** Links its terms, and gives its heading and tables their buttons. */
  withTools?: boolean
}>()

const books = useBookStore()
const lookup = useBookLookup()
const navigation = useNavigationStore()
const reference = useReferenceStore()
const rolls = useRollStore()

/** Linking reads the whole book, so the text is shown without it first. */
const linked = useAnswer((worker) => {
  const { edition } = lookup
  if (!withTools) return undefined
  return worker.linkedContent(part.section.id).then((content) => ({ edition, content }))
})
const content = computed(() => {
  const isCurrent = linked.value?.edition === lookup.edition
  return (isCurrent && linked.value?.content) || lookup.edition?.contentOf(part.section)
})

function standIn({ properties, children }: HastElement): VNode | undefined {
  if (properties.dataExample) {
    const at = { file: String(properties.dataFile), line: Number(properties.dataExample) }
    return h(ExampleMark, at, () => renderProse(children, standIn))
  }
  const { dataBookPath, dataValue, dataChange, alt, width, height } = properties
  if (dataBookPath) {
    const src = bookImageUrl(books.location ?? books.opening ?? '', String(dataBookPath))
    return h(BookImage, { src, alt: String(alt ?? ''), width, height })
  }
  const quote =
    dataValue && books.readable ? quoteCode(books.readable, String(dataValue)) : undefined
  const value = quote && h(InlineValue, { quote })
  return value && dataChange ? h('span', { 'data-change': dataChange }, value) : value
}

/** The prose that house rules have replaced. */
function Replaced(): Rendered[] {
  const was = part.section.change?.was
  const resolved = was && lookup.edition?.contentOf({ ...part.section, content: was })
  return renderProse(resolved?.children ?? [], standIn)
}

/** The buttons of the tables that start in a block. */
function toolsFor(block: RootContent): VNode[] {
  const { section } = part
  const tables = (withTools && reference.tablesBySection.get(section.id)) || []
  return tables
    .filter(({ kind, line }) => kind !== 'catalogue' && blockOf(section, line) === block)
    .map((table) => h(TableTools, { table, sectionLine: section.line }))
}

/** The part's blocks, each followed by the diagnostics that stand in it. */
function Blocks(): Rendered[] {
  const { section } = part
  const resolved = content.value?.children ?? []
  const first = section.content.children.findIndex((block) => block === part.blocks[0])
  const found = lookup.diagnostics.get(section) ?? []
  let notedUpTo = part.opens ? 0 : part.line

  function notesBefore(end: number): VNode[] {
    const diagnostics = found.filter(({ line }) => line >= notedUpTo && line < end)
    notedUpTo = Math.max(notedUpTo, end)
    return diagnostics.length > 0 ? [h(DiagnosticNotes, { diagnostics })] : []
  }

  const blocks = part.blocks.flatMap((block, at) => {
    const offset = lineOffset(block)
    const notes = offset === undefined ? [] : notesBefore(section.line + offset)
    return [
      ...notes,
      ...toolsFor(block),
      ...renderProse(resolved.slice(first + at, first + at + 1), standIn),
    ]
  })
  return [...blocks, ...notesBefore(part.nextLine)]
}

async function onClick(event: MouseEvent): Promise<void> {
  const dice = (event.target as Element).closest<HTMLElement>('[data-dice]')?.dataset.dice
  if (dice) return rolls.rollDice(dice)
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  const passage = linkedPassage(event.target as Element)
  if (passage) navigation.showPassage(passage)
  else await host.openLink(href)
}
</script>

<template>
  <div class="prose" :lang="books.book?.info.language" @click="onClick">
    <slot />
    <SectionTools v-if="withTools && part.opens && level" :section="part.section" />
    <component :is="`h${level}`" v-if="part.opens && level" class="section-heading">
      {{ part.section.title }}
    </component>
    <ChangeNote v-if="part.opens && books.book?.layers" :section="part.section"
      ><Replaced
    /></ChangeNote>
    <Blocks />
  </div>
</template>
