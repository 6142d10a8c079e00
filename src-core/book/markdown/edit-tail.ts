// Whenever a quote or a list ends, micromark 4.0.3 copies all that it has read in order to edit the
// end of it. A section with 20,000 of them then takes a minute. This has it copy only that end.
import { EditMap } from 'micromark-util-edit-map'

const consumeAll = EditMap.prototype.consume

EditMap.prototype.consume = function (events) {
  const first = this.map.reduce((least, [index]) => Math.min(least, index), events.length)
  const tail = events.splice(first)
  for (const edit of this.map) edit[0] -= first
  consumeAll.call(this, tail)
  for (const event of tail) events.push(event)
}
