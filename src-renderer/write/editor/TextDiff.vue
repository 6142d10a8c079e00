<script setup lang="ts">
import { unifiedMergeView } from '@codemirror/merge'
import { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { useTemplateRef, watchEffect } from 'vue'
import { DIFF_LIMITS } from './text-changes'

const { before, after } = defineProps<{
  before: string
  after: string
  /** What to call the text that only one of the two has. */
  beforeLabel: string
  afterLabel: string
}>()

const tint = (colour: string, share: number): { background: string } => ({
  background: `color-mix(in srgb, var(--${colour}) ${share}%, transparent) !important`,
})

const look = EditorView.theme({
  '&': { height: '100%' },
  '.cm-scroller': { font: 'var(--text-md) / 1.5 var(--font-ui)' },
  '.cm-line, .cm-deletedChunk': { padding: '0 var(--space-3)' },
  '.cm-changedLine': tint('success', 9),
  '.cm-changedText': tint('success', 26),
  '.cm-deletedChunk': tint('danger', 9),
  '.cm-deletedText': { ...tint('danger', 22), textDecoration: 'line-through' },
  '.cm-collapsedLines::before, .cm-collapsedLines::after': { display: 'none' },
  '.cm-collapsedLines': { ...tint('ink', 5), color: 'var(--ink-faint) !important' },
})

const parent = useTemplateRef('parent')

watchEffect((onCleanup) => {
  if (!parent.value) return
  const view = new EditorView({
    parent: parent.value,
    doc: after,
    extensions: [
      look,
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'Differences', tabindex: '0' }),
      unifiedMergeView({
        original: before,
        mergeControls: false,
        gutter: false,
        collapseUnchanged: {},
        diffConfig: DIFF_LIMITS,
      }),
    ],
  })
  onCleanup(() => view.destroy())
})
</script>

<template>
  <div class="text-diff">
    <p v-if="before === after" class="soft-note">This is the same as the text that you have now.</p>
    <p v-else class="soft-note">
      <del>{{ beforeLabel }}</del> <ins>{{ afterLabel }}</ins>
    </p>
    <div ref="parent" />
  </div>
</template>

<style scoped>
.text-diff {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  background: var(--surface);
}

p {
  display: flex;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}

del {
  padding: 0 var(--space-1);
  background: color-mix(in srgb, var(--danger) 22%, transparent);
}

ins {
  padding: 0 var(--space-1);
  background: color-mix(in srgb, var(--success) 26%, transparent);
  text-decoration: none;
}
</style>
