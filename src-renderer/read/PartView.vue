<script setup lang="ts">
import { bookImageUrl } from '@core/host/addresses'
import { quoteCode } from '@core/publish/values'
import type { Element as HastElement } from 'hast'
import { h, type VNode } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useBookStore } from '../book/book-store'
import ChangeNote from '../house-rules/ChangeNote.vue'
import { host } from '../host'
import { useNavigationStore } from '../navigation-store'
import DiagnosticNotes from './DiagnosticNotes.vue'
import ExampleMark from './ExampleMark.vue'
import InlineValue from './InlineValue.vue'
import { linkedPassage } from './linked-passage'
import { lineOffset, type Part } from './parts'
import BookImage from './prose/BookImage.vue'
import './prose/prose.css'
import { renderProse, type Rendered } from './prose/render-prose'

const { part, level } = defineProps<{
  part: Part
  /** The heading's level, from 1 to 6. Without one, the heading is left out. */
  level: number | undefined
}>()

const books = useBookStore()
const lookup = useBookLookup()
const navigation = useNavigationStore()

function standIn({ properties, children }: HastElement): VNode | undefined {
  if (properties.dataExample) {
    const at = { file: String(properties.dataFile), line: Number(properties.dataExample) }
    return h(ExampleMark, at, () => renderProse(children, standIn))
  }
  const { dataBookPath, dataValue, dataChange, alt, width, height } = properties
  if (dataBookPath) {
    const src = bookImageUrl(books.location ?? '', String(dataBookPath))
    return h(BookImage, { src, alt: String(alt ?? ''), width, height })
  }
  const quote = dataValue && books.rules ? quoteCode(books.rules, String(dataValue)) : undefined
  const value = quote && h(InlineValue, { quote })
  return value && dataChange ? h('span', { 'data-change': dataChange }, value) : value
}

/** The prose that house rules have replaced. */
function Replaced(): Rendered[] {
  const content = part.section.change?.was
  const resolved = content && lookup.edition?.contentOf({ ...part.section, content })
  return renderProse(resolved?.children ?? [], standIn)
}

/** The part's blocks, each followed by the diagnostics that stand in it. */
function Blocks(): Rendered[] {
  const { section } = part
  const resolved = lookup.edition?.contentOf(section).children ?? []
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
    return [...notes, ...renderProse(resolved.slice(first + at, first + at + 1), standIn)]
  })
  return [...blocks, ...notesBefore(part.nextLine)]
}

async function followLink(event: MouseEvent): Promise<void> {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  const passage = linkedPassage(event.target as Element)
  if (passage) navigation.showPassage(passage)
  else await host.openLink(href)
}
</script>

<template>
  <div class="prose" :lang="books.book?.info.language" @click="followLink">
    <slot />
    <component :is="`h${level}`" v-if="part.opens && level" class="section-heading">
      {{ part.section.title }}
    </component>
    <ChangeNote v-if="part.opens && books.book?.layers" :section="part.section"
      ><Replaced
    /></ChangeNote>
    <Blocks />
  </div>
</template>
