// A worker thread, so that a stranger's PDF can neither hold up the window nor use up its memory.
import { expose } from 'comlink'
import { parentEndpoint } from '../runtime/endpoint'
import { readSheets } from '../sheet/read-sheet'

expose(readSheets, parentEndpoint())
