// A worker thread, so that a stranger's PDF can neither hold up the window nor use up its memory.
import { parentPort, workerData } from 'node:worker_threads'
import { faultLine } from '../files/faults'
import { findTyping, readSheets } from '../sheet/read-sheet'
import type { SheetTasks } from '../sheet/run-sheet-job'

const tasks: SheetTasks = { findTyping, readSheets }
const { task, inputs } = workerData as {
  task: keyof SheetTasks
  inputs: Parameters<typeof readSheets>
}
parentPort?.postMessage(await tasks[task](...inputs).catch(faultLine))
