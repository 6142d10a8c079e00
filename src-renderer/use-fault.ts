import { ref, type Ref } from 'vue'
import { messageOf } from './notice-store'

interface Fault {
  fault: Ref<string | undefined>
  /** Runs some work, and keeps in `fault` why it failed. */
  showingFault(work: () => unknown): Promise<void>
}

/** For a dialog, which shows a failure itself because it covers the notices. */
export function useFault(): Fault {
  const fault = ref<string>()

  async function showingFault(work: () => unknown): Promise<void> {
    fault.value = undefined
    try {
      await work()
    } catch (error) {
      fault.value = messageOf(error)
    }
  }

  return { fault, showingFault }
}
