<script setup lang="ts">
import type { BookEntry } from '@core/host/contract'
import type { BorrowingPlan, Mapping } from '@core/writing/import/model'
import { computed, onMounted, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BaseDialog from '../design/BaseDialog.vue'
import FaultNote from '../design/FaultNote.vue'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import { useFault } from '../shell/use-fault'
import EditedCallout from './EditedCallout.vue'
import { useImportStore } from './import-store'
import LentSectionRow from './LentSectionRow.vue'

const books = useBookStore()
const importing = useImportStore()
const notices = useNoticeStore()

const location = books.location ?? ''
const lenders = shallowRef<Pick<BookEntry, 'location' | 'title'>[]>([])
const lender = ref('')
const plan = shallowRef<BorrowingPlan>()
const mapping = ref<Mapping>({})
const replaced = ref<Record<string, boolean>>({})
const { fault, busy, showingFault } = useFault()

const groups = computed(() => {
  const parcels = plan.value?.parcels ?? []
  return [
    { title: 'Steps of the builder', parcels: parcels.filter(({ isStep }) => isStep) },
    { title: 'Other rules and tables', parcels: parcels.filter(({ isStep }) => !isStep) },
  ].filter((group) => group.parcels.length > 0)
})

async function pickLender(): Promise<void> {
  const picked = await host.pickBook('folder')
  if (picked === undefined) return
  const listed = lenders.value.some((book) => book.location === picked)
  if (!listed) lenders.value = [...lenders.value, { location: picked, title: picked }]
  lender.value = picked
}

async function attach(): Promise<void> {
  const titles = Object.keys(replaced.value).filter((title) => replaced.value[title])
  await host.borrowRules(location, lender.value, { ...mapping.value }, titles)
  await books.reload()
  importing.borrowing = false
  notices.show('The rules are attached, under your own words.')
}

onMounted(async () => {
  const { bundledBooks, recentBooks } = await host.library()
  lenders.value = [...bundledBooks, ...recentBooks].filter((book) => book.location !== location)
})

watch(lender, (chosen) => {
  plan.value = undefined
  void showingFault(async () => {
    const planned = await host.planBorrowing(location, chosen)
    if (chosen !== lender.value) return
    plan.value = planned
    replaced.value = {}
    mapping.value = { ...planned.mapping }
  })
})
</script>

<template>
  <BaseDialog
    v-model:open="importing.borrowing"
    title="Use the rules of…"
    :description="`Attach another book’s rules, tables and rulings to ${books.book?.info.title}. Your words stay as they are, and the builder quotes them.`"
  >
    <div class="lender borrowing flex-row">
      <select v-model="lender" class="grows" aria-label="The book to take rules from">
        <option value="" disabled>Choose a book</option>
        <option v-for="book in lenders" :key="book.location" :value="book.location">
          {{ book.title }}
        </option>
      </select>
      <BaseButton @click="pickLender">Another folder…</BaseButton>
    </div>
    <div v-if="plan" class="mapping">
      <section v-if="plan.conflicts.length > 0" aria-label="Your edits">
        <header class="eyebrow">You edited these, and the other book now differs</header>
        <EditedCallout
          v-for="conflict in plan.conflicts"
          :key="conflict.title"
          :model-value="replaced[conflict.title] === true"
          :conflict
          @update:model-value="replaced[conflict.title] = $event"
        />
      </section>
      <section v-for="{ title, parcels } in groups" :key="title" :aria-label="title">
        <header class="eyebrow">
          <span>{{ title }}</span><span>Goes under your heading</span>
        </header>
        <LentSectionRow
          v-for="parcel in parcels"
          :key="parcel.id"
          v-model="mapping[parcel.id]"
          :parcel
          :sections="plan.sections"
        />
      </section>
    </div>
    <FaultNote v-if="fault">{{ fault }}</FaultNote>
    <template #actions>
      <BaseButton @click="importing.borrowing = false">Cancel</BaseButton>
      <BaseButton variant="primary" :disabled="!plan || busy" @click="showingFault(attach)">
        {{ busy ? 'One moment…' : 'Attach the rules' }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
:global(.base-dialog:has(> .borrowing)) {
  display: flex;
  flex-direction: column;
  top: 50%;
  width: min(48rem, 92vw);
}

.mapping {
  min-height: 6rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  scroll-padding-top: var(--space-7);
}

section > * {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 0 var(--space-4);
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}

section > header {
  position: sticky;
  top: 0;
  background: var(--surface-panel);
}
</style>
