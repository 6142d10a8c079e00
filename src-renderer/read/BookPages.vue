<script setup lang="ts">
import { foldName } from '@core/common/names'
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useNavigationStore, type PassageTarget } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import { useFindStore } from './search/find-store'
import { useHighlights } from './search/use-highlights'
import { distanceBelow, markLine, revealRange } from './mark-line'
import { usePartList } from './part-list'
import { findPart, type Part } from './parts'
import ReaderPart from './ReaderPart.vue'
import { useReadingStore } from './reading-store'
import type { ReadingPlace } from '../book/saved-places'
import TitlePage from './TitlePage.vue'

/** The section at this many pixels below the top of the view is the one being read. */
const READING_LINE = 48

const books = useBookStore()
const find = useFindStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()
const reading = useReadingStore()

const scroller = useTemplateRef('scroller')
const list = useTemplateRef('list')
const { rendered, goTo } = usePartList(scroller, list, () => reading.parts, { onMove: notePlace })

const arrival = shallowRef<PassageTarget>()
const currentOccurrence = useHighlights(list, arrival)

/** Where the last jump landed. Its section counts as the current one until the reader scrolls. */
let landing: { sectionId: string; top: Part | undefined } | undefined

const hasScrolled = shallowRef(false)
const resumesMidway = reading.place !== undefined && !reading.place.isOpening

/** The part at a distance below the top of the view, and how far the view's top is into it. */
function partAt(distance: number): { part: Part; offset: number } | undefined {
  const view = scroller.value
  if (!view || !list.value) return undefined
  const tops = [...list.value.children].map((element) => distanceBelow(view, element))
  const index = Math.max(
    0,
    tops.findLastIndex((top) => top <= distance),
  )
  const part = rendered.value.rows[index]
  return part && { part, offset: -(tops[index] ?? 0) }
}

function notePlace(): void {
  const [top, read] = [partAt(1), partAt(READING_LINE)]
  if (!top || !read) return
  const { key, section, line } = top.part
  // An excerpt gives only a rough place, which must not replace the saved one unless she scrolls.
  if (!books.book && !hasScrolled.value) return
  reading.place = {
    key: books.book ? key : undefined,
    sectionId: section.id,
    section: { file: section.file, line: section.line, depth: section.depth },
    line,
    offset: top.offset,
    isOpening: opensBook(top.part),
  }
  if (landing?.top !== read.part) landing = undefined
  reading.sectionId = landing?.sectionId ?? read.part.section.id
}

function indexOf(place: ReadingPlace | undefined): number {
  if (!place) return 0
  const index = books.book ? reading.parts.findIndex(({ key }) => key === place.key) : -1
  if (index >= 0) return index
  const isBefore = ({ section, line }: Part): boolean =>
    section.file === place.section.file && line <= place.line
  return Math.max(0, reading.parts.findLastIndex(isBefore))
}

function scrollInto(index: number, offset = 0): Promise<void> {
  return goTo(index, (element) => {
    const view = scroller.value
    if (view) view.scrollTop += distanceBelow(view, element) + offset
  })
}

function returnToPlace(): Promise<void> {
  return scrollInto(indexOf(reading.place), reading.place?.offset)
}

async function showRequested(): Promise<void> {
  const target = navigation.requestedPassage
  if (!target || !books.book) return
  navigation.requestedPassage = undefined
  const index = findPart(reading.parts, target.sectionId, target.line)
  if (index < 0) {
    notices.show('That passage is no longer in the book.')
    return returnToPlace()
  }
  reading.jumpTo('text')
  arrival.value = target
  find.open = false
  await goTo(index, (element, part) => {
    if (!scroller.value) return
    markLine(scroller.value, element, part, target.line)
    landing = { sectionId: target.sectionId, top: partAt(READING_LINE)?.part }
  })
  // The contents keep the focus; a link that was followed has left the page.
  if (!document.activeElement?.closest('nav')) focus()
}

async function showOccurrence(): Promise<void> {
  if (!find.found) return
  const { sectionId, line } = find.found.occurrence
  await goTo(findPart(reading.parts, sectionId, line), (element, part) => {
    const [view, range] = [scroller.value, currentOccurrence()]
    if (view && range) revealRange(view, range)
    else if (view) markLine(view, element, part, line)
  })
}

function arrive(): Promise<void> {
  return navigation.requestedPassage && books.book ? showRequested() : returnToPlace()
}

function focus(): void {
  scroller.value?.focus({ preventScroll: true })
}

function opensBook(part: Part): boolean {
  return part === reading.parts[0] && (books.book !== undefined || !resumesMidway)
}

/** The title page stands in for a first heading that only repeats it. */
function levelOf(part: Part): number | undefined {
  const repeatsTitle =
    foldName(part.section.title) === foldName(books.readable?.book.info.title ?? '')
  return opensBook(part) && repeatsTitle ? undefined : part.section.depth
}

onMounted(async () => {
  focus()
  await arrive()
})
watch(() => navigation.requestedPassage, showRequested)
watch(() => [reading.parts, reading.retraced], arrive)
watch(() => find.found, showOccurrence)

defineExpose({ focus })
</script>

<template>
  <article
    ref="scroller"
    class="book-pages"
    :class="{ excerpt: !books.book }"
    data-first-focus
    tabindex="0"
    aria-label="The book's text"
    @wheel.passive="hasScrolled = true"
    @keydown="hasScrolled = true"
    @pointerdown="hasScrolled = true"
    @keydown.home.prevent="scrollInto(0)"
    @keydown.end.prevent="scrollInto(reading.parts.length - 1)"
  >
    <div class="list-spacer" :style="{ height: `${rendered.above}px` }" />
    <div ref="list" class="measure">
      <ReaderPart
        v-for="part in rendered.rows"
        :key="part.key"
        :part
        :level="levelOf(part)"
        :data-section="part.section.id"
        :data-section-line="part.section.line"
      >
        <TitlePage v-if="opensBook(part)" />
      </ReaderPart>
    </div>
    <div class="list-spacer last" :style="{ height: `${rendered.below}px` }" />
  </article>
</template>

<style scoped>
.book-pages {
  position: relative;
  padding: 0 var(--space-6);
  overflow: hidden scroll;
  outline: none;
}

.measure {
  max-width: calc(41rem * var(--text-scale));
  margin: 0 auto;
}

.measure > .prose {
  position: relative;
  anchor-scope: all;
}

/* Leaves room for the heading's buttons. */
.measure :deep(.section-heading) {
  padding-inline-end: 5rem;
  anchor-name: --section-heading;
}

/* A link that is dead in an excerpt may have its target in the rest of the book. */
.excerpt :deep(a[data-dead]) {
  text-decoration: none;
}

/* A value may need the rest of the book, so a blank holds its place. */
.excerpt :deep(code[data-value]) {
  display: inline-block;
  width: 2ch;
  height: 1em;
  overflow: clip;
  color: transparent;
  vertical-align: middle;
}

/* Lets the last heading scroll to the top. */
.last {
  box-sizing: content-box;
  padding-bottom: calc(100vh - 10rem);
}
</style>
