import { expect, it } from 'vitest'
import { bookOf } from '../books'

const MARKS = [
  ...[
    '{{a ',
    '}} ',
    '==a ',
    '^a ',
    '^[a ',
    '[a:: ',
    '(a:: b) ',
    'a :: ',
    '$[a] ',
    '$$\\a ',
    '[[a|',
  ],
  ...[
    '{++',
    '](){.a',
    '`dice: ',
    '--8<',
    '<div class="wide">\n',
    '</div>\n',
    '{{note\n',
    '::: a\n',
  ],
  ...[
    ':::\n',
    '```ad-a\n',
    '!!! a\n',
    'a\n: b\n',
    '^id\n',
    '{wide}\n',
    '\\page\n',
    '[a]: $[a] b\n',
  ],
  ...['{{frontCover}}\n', '<br>\n', '___\n> # a\n', '{{#include rules.md}}\n'],
]

// Work that grew with the square of the text would run past the test's time limit.
it.each(MARKS)('reads a brew of nothing but %j', (mark) => {
  const { sections } = bookOf({ 'rules.md': `\\page\n${mark.repeat(5000)}`, 'z.md': '# End' })
  expect(sections.at(-1).title).toBe('End')
})
