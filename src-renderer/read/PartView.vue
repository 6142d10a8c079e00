<script setup lang="ts">
import { parseInlineValue } from '@core/book/inline-value'
import { quoteValue } from '@core/character/quote'
import { bookImageUrl } from '@core/host/addresses'
import { h, type VNode } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useBookStore } from '../book/book-store'
import { host } from '../host'
import { useNavigationStore } from '../navigation-store'
import DiagnosticNotes from './DiagnosticNotes.vue'
import InlineValue from './InlineValue.vue'
import { lineOffset, type Part } from './parts'
import type { ProseContext, Rendered } from './prose/prose-context'
import './prose/prose.css'
import { renderProse } from './prose/render-prose'

const { part, level } = defineProps<{
  part: Part
  /** The heading's level, from 1 to 6. Without one, the heading is left out. */
  level: number | undefined
}>()

const books = useBookStore()
const lookup = useBookLookup()
const navigation = useNavigationStore()

function inlineValue(code: string): VNode | undefined {
  const parsed = parseInlineValue(code)
  const quote = parsed && books.rules && quoteValue(books.rules, parsed)
  return quote && h(InlineValue, { quote })
}

/** The part's blocks, each followed by the diagnostics that stand in it. */
function Blocks(): Rendered[] {
  const { section } = part
  const context: ProseContext = {
    section,
    rungs: lookup.rungs.get(section.id) ?? new Map<number, number>(),
    imageUrl: (path) => bookImageUrl(books.location ?? '', path),
    inlineValue,
  }
  const found = lookup.diagnostics.get(section) ?? []
  let notedUpTo = part.opens ? 0 : part.line

  function notesBefore(end: number): VNode[] {
    const diagnostics = found.filter(({ line }) => line >= notedUpTo && line < end)
    notedUpTo = Math.max(notedUpTo, end)
    return diagnostics.length > 0 ? [h(DiagnosticNotes, { diagnostics })] : []
  }

  const blocks = part.blocks.flatMap((block) => {
    const offset = lineOffset(block)
    const notes = offset === undefined ? [] : notesBefore(section.line + offset)
    return [...notes, ...renderProse([block], context)]
  })
  return [...blocks, ...notesBefore(part.nextLine)]
}

async function followLink(event: MouseEvent): Promise<void> {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  if (href.startsWith('#')) navigation.showPassage({ sectionId: href.slice(1) })
  else await host.openLink(href)
}
</script>

<template>
  <div class="prose" :lang="books.book?.info.language" @click="followLink">
    <slot />
    <component :is="`h${level}`" v-if="part.opens && level" class="section-heading">
      {{ part.section.title }}
    </component>
    <Blocks />
  </div>
</template>
