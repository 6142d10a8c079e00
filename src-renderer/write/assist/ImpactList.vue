<script setup lang="ts">
import { STANDING_NAMES } from '../../build/standing'
import StandingIcon from '../../build/StandingIcon.vue'
import BaseButton from '../../design/BaseButton.vue'
import { counted } from '../../design/counted'
import { useWriteStore } from '../write-store'
import { TREAT_AS_RENAME, useAssistStore } from './assist-store'
import { useImpactStore } from './impact-store'

const assist = useAssistStore()
const impact = useImpactStore()
const write = useWriteStore()
</script>

<template>
  <div class="impact">
    <header class="flex-row">
      <p v-if="impact.checkedCount === 0">
        There is no saved character of this book yet. Make one in Build, and this will show what
        your edits do to her.
      </p>
      <p v-else>
        Your edits change {{ impact.affected.length || 'none' }} of
        {{ counted(impact.checkedCount, 'saved character') }}.
      </p>
      <BaseButton
        v-if="impact.affected.length + impact.retyped.length > 0"
        small
        @click="impact.compareFromHere"
        >Compare from here</BaseButton
      >
    </header>
    <div
      v-for="lost in impact.retyped"
      :key="`${lost.holder}.${lost.name}`"
      class="retyped flex-row"
    >
      <p>
        In {{ lost.holder }}, <b>{{ lost.name }}</b> has become <b>{{ lost.candidates[0] }}</b>.
        Characters who have the old name will not follow.
      </p>
      <BaseButton small @click="assist.renameLost(lost)">{{ TREAT_AS_RENAME }}</BaseButton>
    </div>
    <section
      v-for="({ name, before, after, differences, problems }, index) in impact.affected"
      :key="index"
      :aria-label="name"
    >
      <h3 class="flex-row">
        <StandingIcon :standing="after" />
        {{ name }}
        <span v-if="before !== after" :data-standing="after">
          {{ STANDING_NAMES[before] }} → {{ STANDING_NAMES[after] }}
        </span>
      </h3>
      <ul>
        <li v-for="problem in problems" :key="problem.key">
          <button type="button" class="problem" @click="write.openAt(problem)">
            {{ problem.message }}
          </button>
        </li>
        <li v-for="{ path, label, before: was, after: is } in differences" :key="path">
          {{ label }}: {{ was ?? 'none' }} → <b>{{ is ?? 'none' }}</b>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.impact {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: var(--space-2) var(--space-4);
  padding: var(--space-2) var(--space-4);
}

header,
.retyped {
  grid-column: 1 / -1;
  gap: var(--space-3);
  color: var(--ink-soft);
}

h3 {
  font: 600 var(--text-md) var(--font-ui);
}

h3 span {
  color: var(--standing);
  font-size: var(--text-sm);
}

ul {
  padding-left: var(--space-5);
  font-size: var(--text-sm);
}

.problem {
  color: var(--danger);
  vertical-align: top;
}

.problem:hover {
  text-decoration: underline;
}
</style>
