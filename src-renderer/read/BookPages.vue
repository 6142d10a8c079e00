<script setup lang="ts">
import { foldName } from '@core/names'
import { onMounted, useTemplateRef, watch } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useBookStore } from '../book/book-store'
import { useNavigationStore } from '../navigation-store'
import { useNoticeStore } from '../notice-store'
import { distanceBelow, markLine } from './mark-line'
import { usePartWindow } from './part-window'
import { findPart, type Part } from './parts'
import PartView from './PartView.vue'
import { useReadingStore, type Place } from './reading-store'
import TitlePage from './TitlePage.vue'

/** The section at this many pixels below the top of the view is the one being read. */
const READING_LINE = 48

const books = useBookStore()
const lookup = useBookLookup()
const navigation = useNavigationStore()
const notices = useNoticeStore()
const reading = useReadingStore()

const scroller = useTemplateRef('scroller')
const list = useTemplateRef('list')
const { rendered, goTo, partAt } = usePartWindow(scroller, list, () => reading.parts, notePlace)

/** Where the last jump landed. Until the reader scrolls on, its section is the one being read. */
let landing: { sectionId: string; top: Part | undefined } | undefined

function notePlace(): void {
  const [top, read] = [partAt(1), partAt(READING_LINE)]
  if (!top || !read) return
  const { key, section, line } = top.part
  reading.place = { key, file: section.file, line, offset: top.offset }
  if (landing?.top !== read.part) landing = undefined
  reading.sectionId = landing?.sectionId ?? read.part.section.id
}

function indexOf(place: Place | undefined): number {
  if (!place) return 0
  const index = reading.parts.findIndex(({ key }) => key === place.key)
  if (index >= 0) return index
  return Math.max(0, findPart(reading.parts, lookup.sectionAt(place)?.id ?? '', place.line))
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
  if (!target) return
  navigation.requestedPassage = undefined
  const index = findPart(reading.parts, target.sectionId, target.line)
  if (index < 0) {
    notices.show('That passage is no longer in the book.')
    return returnToPlace()
  }
  reading.rememberBeforeJump()
  await goTo(index, (element, part) => {
    if (!scroller.value) return
    markLine(scroller.value, element, part, target.line)
    landing = { sectionId: target.sectionId, top: partAt(READING_LINE)?.part }
  })
  // The contents keep the focus; a link that was followed has left the page.
  if (!document.activeElement?.closest('nav')) focus()
}

function focus(): void {
  scroller.value?.focus({ preventScroll: true })
}

/** The title page stands in for a first heading that only repeats it. */
function levelOf(part: Part): number | undefined {
  const repeatsTitle = foldName(part.section.title) === foldName(books.book?.info.title ?? '')
  return part === reading.parts[0] && repeatsTitle ? undefined : part.section.depth
}

onMounted(async () => {
  focus()
  await (navigation.requestedPassage ? showRequested() : returnToPlace())
})
watch(() => navigation.requestedPassage, showRequested)
watch(() => reading.parts, returnToPlace)

defineExpose({ returnToPlace })
</script>

<template>
  <article
    ref="scroller"
    class="book-pages"
    tabindex="0"
    aria-label="The book's text"
    @keydown.home.prevent="scrollInto(0)"
    @keydown.end.prevent="scrollInto(reading.parts.length - 1)"
  >
    <div class="room" :style="{ height: `${rendered.roomAbove}px` }" />
    <div ref="list" class="measure">
      <PartView v-for="part in rendered.parts" :key="part.key" :part :level="levelOf(part)">
        <TitlePage v-if="part === reading.parts[0]" />
      </PartView>
    </div>
    <div class="room last" :style="{ height: `${rendered.roomBelow}px` }" />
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
  max-width: 41rem;
  margin: 0 auto;
}

.room {
  overflow-anchor: none;
}

/* Lets the last heading scroll to the top. */
.last {
  box-sizing: content-box;
  padding-bottom: calc(100vh - 10rem);
}
</style>
