import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { generateCharacter } from '@core/character/generate/generate'
import { BookReference } from '@core/publish/edition/book-reference'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { rulesBlock, table } from '../game'
import { markdownOf } from '../import/imports'
import { linkFaults, siteOf } from '../site/pages'
import { temporaryFolder } from '../temporary-folder'
import { typesetBook } from '../typeset/pages'

it.each(['__proto__', 'constructor', 'Constructor'])(
  '%s is a name like any other',
  async (name) => {
    const typed = name.replaceAll('_', '\\_')
    const location = temporaryFolder({
      'book.md': `---\nid: ${name.replaceAll('_', '')}\ntitle: ${name}\nlanguage: en\n---\n`,
      [`${name}/${name}.md`]: [
        `---\n${name}: ${name}\naliases: [${name}]\n---\n# ${typed}\n`,
        `> [!${name}] Aside\n> See [it](#${name}).[^${name}]\n\n[^${name}]: A note.\n`,
        `<${name} ${name}="a">Tagged</${name}>\n\n\`\`\`${name}\ncode\n\`\`\`\n`,
        `- **${typed}**: a term.\n- **Other**: another ${typed}.\n`,
        table('Skills', `Skill | ${typed}`, `${typed} | 1`, 'Rowing | 2'),
        rulesBlock(
          'budget Points = 4',
          'choose Best from Skills',
          'for each of Skills',
          '  rate this up to 2',
          '    pay with Points',
        ),
      ].join('\n'),
    })
    const book = compileBook(await readBook(location))
    const rules = compileRules(book)
    expect(checkBook(rules, []).diagnostics).toEqual([])

    const saved = formatCharacter({ ...generateCharacter(rules, 1).character, name })
    const sheet = deriveSheet(rules, parseCharacter(saved, name))
    expect(sheet.status).toBe('legal')
    expect(Object.entries(sheet.values)).toContainEqual([name, 2])

    const reference = new BookReference(() => book)
    expect(reference.search(name)).not.toEqual([])
    expect(JSON.stringify([reference.index(), reference.glossary()])).toContain(name)
    const site = siteOf(book)
    expect(linkFaults(site)).toEqual([])
    const { pages } = await typesetBook(location)
    const printed = pages.map(({ text }) => text).join()
    expect(printed).toContain('Rowing')
    const imported = await markdownOf(`<html><h1>A</h1><${name} class="${name}">Kept</${name}>`)
    expect(imported).toContain('Kept')
    expect([...site.values(), printed, imported].join()).not.toMatch(/native code|\[object Object/)
  },
)
