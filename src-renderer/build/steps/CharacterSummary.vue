<script setup lang="ts">
import type { Field, Row } from '@core/character/sheet'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import NumberButton from '../inspect/NumberButton.vue'
import { figureOf, isLeaf, type LeafField } from '../sheet-fields'

interface Figure {
  field: LeafField
  label: string
  /** What is shown in place of the field's own value. */
  text?: string
  /** Set on a row's rating when the row's other columns follow it. */
  startsLine?: boolean
}

const characters = useCharacterStore()
// The printed sheet's own sections, which also hold the numbers that no step shows.
const sections = computed(() =>
  (characters.sheet?.sections ?? [])
    .map(({ title, fields }) => ({
      title,
      figures: figuresOf(fields).filter(isWorthShowing),
    }))
    .filter(({ figures }) => figures.length > 0),
)

/** An empty purse is news, where a rating of 0 is not. */
function isWorthShowing({ field, text = figureOf(field), startsLine }: Figure): boolean {
  const isPurse = field.kind === 'track' && field.isMoney
  return startsLine || !(isPurse ? [''] : ['', '0', '0 of 0']).includes(text)
}

function figuresOf(fields: Field[], owner?: string): Figure[] {
  return fields.flatMap((field): Figure[] => {
    if (isLeaf(field)) return [{ field, label: owner ? `${owner} ${field.label}` : field.label }]
    if (field.kind === 'table')
      return field.groups.flatMap(({ rows }) => rows.flatMap(figuresOfRow))
    if (field.kind !== 'list') return []
    return field.entries.flatMap(({ name, trait, label, fields }) => [
      trait ? { field: trait, label } : { field: name, label: '', text: label },
      ...figuresOf(fields.filter(({ kind }) => kind === 'table')),
    ])
  })
}

function figuresOfRow({ trait, label, fields }: Row): Figure[] {
  if (!trait) return figuresOf(fields, label)
  // A full pool that equals the rating would only repeat its number.
  const columns = figuresOf(fields).filter(
    ({ field }) =>
      field.kind !== 'track' || field.maximum !== trait.rating || field.current !== trait.rating,
  )
  return [{ field: trait, label, startsLine: columns.length > 0 }, ...columns]
}
</script>

<template>
  <section v-if="sections.length > 0" aria-label="At a glance">
    <h3>At a glance</h3>
    <div class="raised-card divided">
      <div v-for="({ title, figures }, index) in sections" :key="index" class="part">
        <h4 class="eyebrow">{{ title }}</h4>
        <p>
          <template v-for="({ field, label, text, startsLine }, place) in figures" :key="field.path"
            ><span v-if="startsLine && place > 0" class="break" /><span
              :class="{ lead: startsLine }"
            >
              {{ label
              }}<NumberButton :field :label :text="text || figureOf(field) || '—'" /> </span
          ></template>
        </p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.raised-card {
  padding-block: var(--space-1);
}

.part {
  display: grid;
  grid-template-columns: 8rem 1fr;
  align-items: baseline;
  gap: var(--space-2);
  padding-block: var(--space-2);
}

p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  color: var(--ink-soft);
}

.number-button {
  text-align: start;
}

.break {
  width: 100%;
  height: var(--space-1);
}

.lead {
  color: var(--ink);
  font-weight: 600;
}
</style>
