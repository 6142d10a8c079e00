import { compileBook } from '@core/book/compile-book'
import { expose } from 'comlink'

expose(compileBook)
