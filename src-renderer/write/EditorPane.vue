<script setup lang="ts">
import type { StateEffect } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import type { TextBuffer } from './files/text-buffer'
import { useWriteStore } from './write-store'

/** The share of the view that stays above a place that is jumped to. */
const CONTEXT_ABOVE = 0.25

const write = useWriteStore()
const parent = useTemplateRef('parent')
let shown: TextBuffer | undefined

const view = new EditorView({ dispatchTransactions: (transactions) => shown?.apply(transactions) })

function show(buffer: TextBuffer | undefined): void {
  if (shown) {
    shown.scrollPlace = view.scrollSnapshot()
    shown.view = undefined
  }
  shown = buffer
  if (!buffer) return
  view.setState(buffer.state)
  buffer.view = view
  const effects: StateEffect<unknown> = buffer.scrollPlace ?? EditorView.scrollIntoView(0)
  view.dispatch({ effects })
}

function showRequested(): void {
  if (!write.requestedOffset) return
  const { offset, quietly, margin = view.dom.clientHeight * CONTEXT_ABOVE } = write.requestedOffset
  write.requestedOffset = undefined
  view.dispatch({ effects: EditorView.scrollIntoView(offset, { y: 'start', yMargin: margin }) })
  if (!quietly) view.focus()
}

onMounted(() => {
  parent.value?.append(view.dom)
  show(write.buffer)
  write.view = view
  view.focus()
  showRequested()
})
watch(() => write.buffer, show, { flush: 'sync' })
watch(() => write.requestedOffset, showRequested)

onBeforeUnmount(() => {
  show(undefined)
  write.view = undefined
  view.destroy()
})
</script>

<template>
  <div ref="parent" class="editor-pane" />
</template>

<style scoped>
.editor-pane {
  min-width: 0;
  min-height: 0;
}
</style>
