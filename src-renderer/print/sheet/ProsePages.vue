<script setup lang="ts">
import type { BookInfo } from '@core/book/model'
import type { PrintedPassage, ProsePages } from '@core/publish/sheet/model'
import type { Element } from 'hast'
import { h } from 'vue'
import { type Rendered, renderProse } from '../../read/prose/render-prose'
import BookSeal from './BookSeal.vue'
import { asRecords } from './wide-tables'
import './prose-pages.css'

defineProps<{ pages: ProsePages; book: BookInfo }>()

/** Links lead to pages that are not here, and pictures are left to the book. */
function onPaper(node: Element): Rendered | undefined {
  if (node.tagName === 'img') return ''
  if (node.tagName === 'a') return h('span', renderProse(node.children, onPaper))
  if (node.tagName === 'details') return h('div', renderProse(node.children, onPaper))
  if ('dataRating' in node.properties) return h('b', `${node.properties.dataRating}.`)
  const records = node.tagName === 'table' && asRecords(node)
  return records ? h('div', { class: 'records' }, renderProse(records, onPaper)) : undefined
}

const Prose = ({ content }: Pick<PrintedPassage, 'content'>): Rendered[] =>
  renderProse(content, onPaper)
</script>

<template>
  <article class="prose-pages" :class="{ landscape: pages.landscape }">
    <header>
      <BookSeal :book-id="book.id" />
      <div>
        <p class="book">{{ book.title }}</p>
        <h1>{{ pages.title }}</h1>
      </div>
      <p class="sheet-label">{{ pages.subtitle }}</p>
    </header>
    <div class="passages">
      <section v-for="({ title, content }, index) in pages.passages" :key="index">
        <h2>{{ title }}</h2>
        <Prose :content />
      </section>
    </div>
  </article>
</template>
