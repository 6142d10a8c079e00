<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { usePartList } from '../../read/part-list'
import type { Part } from '../../read/parts'
import PartView from '../../read/PartView.vue'
import { useWriteStore } from '../write-store'
import { sourceOfClick } from './source-of-click'
import { editorLineAt, editorTopOf, interpolate, isOwnBlock, marksIn } from './line-marks'
import type { LineMark } from './line-marks'
import { usePreviewStore } from './preview-store'

/** The cursor's place is kept at least this many pixels inside the view. */
const EDGE = 48
const MEETING_SHARE = 0.4

const books = useBookStore()
const preview = usePreviewStore()
const write = useWriteStore()
const scroller = useTemplateRef('scroller')
const list = useTemplateRef('list')
const { rendered, goTo } = usePartList(scroller, list, () => preview.shown.parts, {
  onMove: leadEditor,
})

/** The side that the writer last touched. The other follows it, and never the reverse. */
let leader: 'editor' | 'preview' = 'editor'
/** Set by a click in the preview, which must not move from under the pointer. */
let pinned = false

function shiftOf(part: Part): number {
  const { parts, shiftFrom, shift } = preview.shown
  return shift !== 0 && parts.indexOf(part) >= shiftFrom ? shift : 0
}

function marks(): LineMark[] {
  const viewTop = scroller.value?.getBoundingClientRect().top ?? 0
  const parts = rendered.value.rows
  const found = parts.flatMap((part, index) => {
    const element = list.value?.children[index]
    return element ? marksIn(element, part.section.line + shiftOf(part), viewTop) : []
  })
  const last = parts.at(-1)
  if (!last || !list.value) return found
  const line = Math.min(last.nextLine, last.section.endLine + 1) + shiftOf(last)
  return [...found, { line, top: list.value.getBoundingClientRect().bottom - viewTop }]
}

/** Renders the text around a line, then scrolls by `by(top)`, where `top` is that line's offset. */
function approach(line: number, by: (top: number) => number): Promise<void> {
  const { parts, shiftFrom, shift } = preview.shown
  const index = parts.findLastIndex((part, at) => part.line + (at < shiftFrom ? 0 : shift) <= line)
  return goTo(Math.max(0, index), () => {
    const top = interpolate(marks(), 'line', line)
    if (scroller.value && top !== undefined) scroller.value.scrollTop += by(top)
  })
}

/** The height at which editor and preview show the same line. It is 0 at the top of the text. */
function meetingLevel({ scrollTop, clientHeight }: Element): number {
  return Math.min(scrollTop, clientHeight * MEETING_SHARE)
}

function followEditor(): void {
  const { view } = write
  if (!view || leader !== 'editor' || pinned) return
  const level = meetingLevel(view.scrollDOM)
  const toTop = (): number => -(scroller.value?.scrollTop ?? 0)
  void approach(editorLineAt(view, level), level === 0 ? toTop : (top) => top - level)
}

/** After an edit the preview holds still, unless the cursor's place has left it. */
function followCursor(): void {
  const { view } = write
  if (!view) return
  const line = view.state.doc.lineAt(view.state.selection.main.head).number
  const wanted = editorTopOf(view, line)
  const height = scroller.value?.clientHeight ?? 0
  if (leader === 'preview')
    return void approach(editorLineAt(view, height * MEETING_SHARE), () => 0)
  if (wanted < 0 || wanted > height) return followEditor()
  const isInView = (top = -1): boolean => top >= 0 && top <= height - EDGE
  // A jump renders another range of parts and then this one again, which is too much for each key.
  if (isInView(interpolate(marks(), 'line', line))) return
  void approach(line, (top) => (isInView(top) ? 0 : top - wanted))
}

function leadEditor(): void {
  if (leader !== 'preview' || !write.view || !scroller.value) return
  const { scrollDOM } = write.view
  const level = meetingLevel(scroller.value)
  const line = interpolate(marks(), 'top', level)
  if (level === 0) scrollDOM.scrollTop = 0
  else if (line !== undefined) scrollDOM.scrollTop += editorTopOf(write.view, line) - level
}

function goToSource(event: MouseEvent, part: Part): void {
  const target = event.target as Element
  const { state, openFile: file } = write
  if (!state || !file || target.closest('summary, button') || String(getSelection())) return
  // A link is part of the text here, and is followed only with Ctrl or Cmd held.
  if (target.closest('a') && (event.ctrlKey || event.metaKey)) return
  event.preventDefault()
  event.stopPropagation()
  let block = target.closest<HTMLElement>('[data-line]')
  while (block && !isOwnBlock(block)) block = block.parentElement?.closest('[data-line]') ?? null
  const line = part.section.line + shiftOf(part) + Number(block?.dataset.line ?? 0)
  const margin = event.clientY - (scroller.value?.getBoundingClientRect().top ?? 0)
  leader = 'editor'
  pinned = true
  write.openAt({ file, ...sourceOfClick(event, state.doc, line) }, { margin })
}

const TOUCHES = ['wheel', 'pointerdown', 'keydown']
function noteTouch({ target }: Event): void {
  leader = scroller.value?.contains(target as Node) ? 'preview' : 'editor'
  pinned = false
}
useEventListener(window, TOUCHES, noteTouch, { passive: true, capture: true })
useEventListener(() => write.view?.scrollDOM, 'scroll', followEditor, { passive: true })

watch(
  [() => preview.shown, () => write.view, scroller],
  ([shown], [before]) => {
    if (shown !== before && shown.file === before?.file) return followCursor()
    leader = 'editor'
    followEditor()
  },
  { flush: 'post' },
)
</script>

<template>
  <article ref="scroller" class="text-preview" tabindex="0" aria-label="Preview of the text">
    <p v-if="preview.shown.parts.length === 0" class="nothing">
      {{
        books.asPlayer ? 'Players get nothing of this chapter.' : 'What you write will show here.'
      }}
    </p>
    <template v-else>
      <div class="list-spacer" :style="{ height: `${rendered.above}px` }" />
      <div ref="list" class="measure">
        <PartView
          v-for="part in rendered.rows"
          :key="part.key"
          :part
          :level="part.section.depth"
          @click.capture="goToSource($event, part)"
        />
      </div>
      <div class="list-spacer last" :style="{ height: `${rendered.below}px` }" />
    </template>
  </article>
</template>

<style scoped>
.text-preview {
  --prose-size: 1rem;
  position: relative;
  padding: 0 var(--space-5);
  overflow: hidden scroll;
  outline: none;
}

.measure {
  max-width: 41rem;
  margin: 0 auto;
}

.last {
  box-sizing: content-box;
  padding-bottom: 80vh;
}

.nothing {
  padding-top: var(--space-7);
  color: var(--ink-faint);
  text-align: center;
}
</style>
