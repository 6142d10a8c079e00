<script setup lang="ts">
import type { Table } from '@core/book/model'
import { quoteCode } from '@core/publish/edition/values'
import { entryClasses, entryLooksOf } from '@core/reference/compendium/entry-look'
import type { Element as HastElement, Root, RootContent } from 'hast'
import { computed, h, type VNode } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import ChangeNote from '../house-rules/ChangeNote.vue'
import { useNavigationStore } from '../shell/navigation-store'
import { useRollStore } from './dice/roll-store'
import DiagnosticNotes from './DiagnosticNotes.vue'
import ExampleMark from './ExampleMark.vue'
import InlineValue from './InlineValue.vue'
import { linkedPassage } from './linked-passage'
import { lineOffset, type Part } from './parts'
import { abridgeTables } from './prose/abridge-tables'
import BookImage from './prose/BookImage.vue'
import './prose/prose.css'
import { attributesOf, renderProse, type Rendered } from './prose/render-prose'
import { usePlatform } from '../shell/platform'

const {
  part,
  level,
  linked = undefined,
  abridgeAround = undefined,
} = defineProps<{
  part: Part
  /** The heading's level, from 1 to 6. Without one, the heading is left out. */
  level: number | undefined
  /** The section's content with its terms linked, to show in place of the plain one. */
  linked?: Root
  /** Very long tables show only the rows near this line of the file. */
  abridgeAround?: number
}>()
const slots = defineSlots<{
  /** Above the heading. */
  default?(): unknown
  beforeBlock?(slot: { block: RootContent }): VNode[]
  beforeEmbeddedTable?(slot: { table: Table }): VNode[]
}>()

const { book } = usePlatform()
const lookup = useBookLookup()
const navigation = useNavigationStore()

const rolls = useRollStore()

const classes = computed(() => {
  const look = lookup.edition && entryLooksOf(lookup.edition.book).get(part.section.id)
  return entryClasses(look, part.opens, part.nextLine === Infinity)
})

function standIn({ properties, children }: HastElement): VNode | undefined {
  if (properties.dataExample) {
    const at = { file: String(properties.dataFile), line: Number(properties.dataExample) }
    return h(ExampleMark, at, () => renderProse(children, standIn))
  }
  const table = lookup.edition?.book.tables[Number(properties.dataTableIndex)]
  if (table) {
    const frame = h('div', { class: 'table-frame' }, renderProse(children, standIn))
    return h('div', [slots.beforeEmbeddedTable?.({ table }), frame])
  }
  const { dataBookPath, dataValue, dataChange, alt } = properties
  if (dataBookPath) {
    const src = book.imageUrl(String(dataBookPath))
    return h(BookImage, { ...attributesOf(properties), src, alt: String(alt ?? '') })
  }
  const quote =
    dataValue && lookup.readable ? quoteCode(lookup.readable, String(dataValue)) : undefined
  const value = quote && h(InlineValue, { quote })
  return value && dataChange ? h('span', { 'data-change': dataChange }, value) : value
}

/** The prose that house rules have replaced. */
function Replaced(): Rendered[] {
  const was = part.section.change?.was
  const resolved = was && lookup.edition?.contentOf({ ...part.section, content: was })
  return renderProse(resolved?.children ?? [], standIn)
}

function abridge(block: RootContent): RootContent {
  return abridgeAround === undefined
    ? block
    : abridgeTables(block, abridgeAround - part.section.line)
}

/** The part's blocks, each followed by the diagnostics that stand in it. */
function Blocks(): Rendered[] {
  const { section } = part
  const resolved = (linked ?? lookup.edition?.contentOf(section))?.children ?? []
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
      ...(slots.beforeBlock?.({ block }) ?? []),
      ...renderProse(resolved.slice(first + at, first + at + 1).map(abridge), standIn),
    ]
  })
  return [...blocks, ...notesBefore(part.nextLine)]
}

function onClick(event: MouseEvent): void {
  const dice = (event.target as Element).closest<HTMLElement>('[data-dice]')?.dataset.dice
  if (dice) return void rolls.rollDice(dice)
  const passage = linkedPassage(event.target as Element)
  if (!passage) return
  event.preventDefault()
  navigation.showPassage(passage)
}
</script>

<template>
  <div
    class="prose"
    :class="classes"
    :lang="book.rules?.book.info.language"
    :dir="book.rules?.book.info.direction"
    @click="onClick"
  >
    <slot />
    <component :is="`h${level}`" v-if="part.opens && level" class="section-heading">
      {{ part.section.title }}
    </component>
    <ChangeNote v-if="part.opens && book.rules?.book.layers" :section="part.section"
      ><Replaced
    /></ChangeNote>
    <Blocks />
  </div>
</template>
