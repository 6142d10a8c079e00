// A worker thread, because the PDF that is about to be replaced may be a stranger's too.
import { expose } from 'comlink'
import { parentEndpoint } from '../runtime/endpoint'
import { findTyping } from '../sheet/read-sheet'

expose(findTyping, parentEndpoint())
