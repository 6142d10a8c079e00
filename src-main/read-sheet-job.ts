// A worker thread, so that a stranger's PDF can neither hold up the window nor use up its memory.
import { parentPort, workerData } from 'node:worker_threads'
import { faultLine } from './files/faults'
import { readSheet } from './print/read-sheet'

const [pdf, shownAs] = workerData as Parameters<typeof readSheet>
parentPort?.postMessage(await readSheet(pdf, shownAs).catch(faultLine))
