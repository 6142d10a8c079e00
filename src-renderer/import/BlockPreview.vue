<script setup lang="ts">
import { compileBook } from '@core/compile/compile-book'
import { editionOf } from '@core/publish/edition/edition'
import { compileRules } from '@core/compile/compile-rules'
import { h } from 'vue'
import '../read/prose/prose.css'
import { renderProse, type Rendered } from '../read/prose/render-prose'

const { markdown } = defineProps<{ markdown: string }>()

/** The real compiler reads it, so what is shown is what the book will have. */
function Compiled(): Rendered[] {
  // The preview has no pictures, and one with no description would be said to be missing.
  const files = [{ path: 'text.md', text: markdown.replaceAll('![](', '![Picture](') }]
  const book = compileBook({ name: '', files, characters: [], images: [], diagnostics: [] })
  const edition = editionOf(compileRules(book), { rulesBlocks: true })
  const lines = markdown.split('\n')
  return book.sections.flatMap((section) => {
    const level = /^#{1,6}(?= )/.exec(lines[section.line - 1] ?? '')?.[0].length
    const heading = level ? [h(`h${level}`, { class: 'section-heading' }, section.title)] : []
    return [...heading, ...renderProse(edition.contentOf(section).children, () => undefined)]
  })
}
</script>

<template>
  <div class="prose block-preview" @click.prevent><Compiled /></div>
</template>

<style scoped>
.block-preview {
  --prose-size: var(--text-md);
  min-width: 0;
}

.block-preview > :deep(:first-child) {
  margin-top: 0;
  padding-top: 0;
}

.block-preview > :deep(:last-child) {
  margin-bottom: 0;
}

/* A block is previewed alone, so its links to the others only seem to lead nowhere. */
.block-preview :deep(a[data-dead]) {
  text-decoration: underline;
}

.block-preview > :deep(h1) {
  font-size: var(--text-2xl);
}
</style>
