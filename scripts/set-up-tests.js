import './build.js'
import { setUp } from './set-up.js'

await setUp('checked')
