import { computed, ref, type Ref } from 'vue'
import { messageOf } from './notice-store'

interface Fault {
  fault: Ref<string | undefined>
  /** True while any of the work is under way. */
  busy: Readonly<Ref<boolean>>
  /** Runs some work, and keeps in `fault` why it failed. */
  showingFault(work: () => unknown): Promise<void>
}

/** For a dialog, which shows a failure itself because it covers the notices. */
export function useFault(): Fault {
  const fault = ref<string>()
  const running = ref(0)

  async function showingFault(work: () => unknown): Promise<void> {
    fault.value = undefined
    running.value++
    try {
      await work()
    } catch (error) {
      fault.value = messageOf(error)
    } finally {
      running.value--
    }
  }

  return { fault, busy: computed(() => running.value > 0), showingFault }
}
