<script setup lang="ts">
import type { Status } from '@core/character/sheet'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import { useBuildStore } from '../build-store'
import TextBox from '../fields/TextBox.vue'
import NumberButton from '../inspect/NumberButton.vue'
import ProblemList from '../inspect/ProblemList.vue'
import { figureOf, leavesByPath } from '../sheet-fields'
import { standingOf, type Standing } from '../standing'
import StandingIcon from '../StandingIcon.vue'
import CharacterSummary from './CharacterSummary.vue'
import PortraitPicker from './PortraitPicker.vue'

const VERDICTS: Record<Status, [title: string, advice: string]> = {
  legal: ['Ready to play', 'Every rule is met. Print the sheet, or keep polishing.'],
  incomplete: ['Not finished yet', 'No rule is broken, but there is more to choose or to spend.'],
  illegal: [
    'This character breaks the rules',
    'Mend each problem, or open it and ask your GM to waive it.',
  ],
}
const HEADINGS: [Standing, string][] = [
  ['illegal', 'Broken rules'],
  ['incomplete', 'Still to do'],
  ['waived', 'Waived by the GM'],
  ['advice', 'Advice'],
]

const characters = useCharacterStore()
const build = useBuildStore()
const groups = computed(() =>
  HEADINGS.map(([standing, heading]) => ({
    heading,
    problems: build.problems.filter((problem) => standingOf(problem) === standing),
  })).filter(({ problems }) => problems.length > 0),
)
const overridden = computed(() =>
  [...(characters.sheet ? leavesByPath(characters.sheet).values() : [])].filter(
    ({ override }) => override !== undefined,
  ),
)
</script>

<template>
  <section aria-label="Review">
    <h2>Review</h2>
    <div class="verdict" :data-standing="build.status">
      <StandingIcon :standing="build.status" />
      <h3>{{ VERDICTS[build.status][0] }}</h3>
      <p>{{ VERDICTS[build.status][1] }}</p>
    </div>
    <section v-for="{ heading, problems } in groups" :key="heading" :aria-label="heading">
      <h3>{{ heading }}</h3>
      <ProblemList class="raised-card" :problems />
    </section>
    <section v-if="overridden.length > 0" aria-label="Overridden by the GM">
      <h3>Overridden by the GM</h3>
      <ul class="raised-card overrides">
        <li v-for="field in overridden" :key="field.path">
          <span
            >{{ field.kind === 'budget' ? field.fullLabel : field.label }}
            <q>{{ field.override }}</q></span
          >
          <NumberButton :field :label="field.label" :text="figureOf(field)" />
        </li>
      </ul>
    </section>
    <section>
      <h3>Notes</h3>
      <TextBox
        class="notes"
        aria-label="Notes"
        placeholder="Anything else that belongs on the sheet"
        :value="characters.character?.notes ?? ''"
        @type="characters.type({ type: 'notes', notes: $event })"
      />
    </section>
    <section>
      <h3>Portrait</h3>
      <PortraitPicker />
    </section>
    <CharacterSummary />
  </section>
</template>

<style scoped>
.verdict {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 2px var(--space-3);
  padding: var(--space-4);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--standing) 11%, transparent);
}

.verdict .standing-icon {
  grid-row: span 2;
  width: 1.75rem;
  height: 1.75rem;
}

.verdict h3 {
  color: var(--standing);
}

ul.raised-card {
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
}

.overrides li {
  display: flex;
  justify-content: space-between;
  padding: var(--space-1) var(--space-2);
}

q {
  color: var(--secret);
}

.notes {
  min-height: 3.5rem;
}
</style>
