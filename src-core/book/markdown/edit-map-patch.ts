// A guard against a hang. Whenever a quote or a list ends, micromark 4.0.3 copies all of its events
// in order to edit the last few, so a section with 20,000 quotes takes a minute. This patch copies
// only from the first edit on. It reads a private field, so package.json pins the library's version.
import { EditMap } from 'micromark-util-edit-map'

const consumeAll = EditMap.prototype.consume

EditMap.prototype.consume = function (events) {
  const first = this.map.reduce((least, [index]) => Math.min(least, index), events.length)
  const tail = events.splice(first)
  for (const edit of this.map) edit[0] -= first
  consumeAll.call(this, tail)
  for (const event of tail) events.push(event)
}
