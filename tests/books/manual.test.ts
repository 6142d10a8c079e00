import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { SCENES } from '../../scripts/pictures/scenes'
import { rulesOf } from '../game'

const root = fileURLToPath(new URL('../..', import.meta.url))
const folder = path.join(root, 'docs/manual')
const source = await readBook(folder)
const rules = compileRules(compileBook(source))
const manual = source.files.map(({ text }) => text).join('\n')

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part)
const read = (file) => readFileSync(path.join(root, file), 'utf8')
const filesIn = (top) =>
  readdirSync(path.join(root, top), { recursive: true }).map((file) => path.join(top, file))

it('the manual is a book with no problems, whose examples pass', () => {
  const { diagnostics, examples } = checkBook(rules, [])
  expect(diagnostics).toEqual([])
  expect(examples.passed).toBeGreaterThan(3)
})

it('every page of the manual has its place in the contents', () => {
  const { text } = source.files.find(({ path }) => path === 'SUMMARY.md')
  const unlisted = source.files
    .map(({ path }) => path)
    .filter((page) => !text.includes(`(${page})`))
  expect(unlisted.sort()).toEqual(['SUMMARY.md', 'book.md'])
})

it('only the pages on the language have code that is read as a value', () => {
  const others = rules.book.values.filter(({ file }) => !file.endsWith('language.md'))
  expect(others).toEqual([])
})

it('every picture has a scene that retakes it, and a page that shows it', () => {
  const pictures = Object.keys(SCENES)
    .map((name) => `${name}.webp`)
    .sort()
  expect(readdirSync(path.join(folder, 'pictures')).sort()).toEqual(pictures)
  expect(found(manual, /\]\(\.\.\/pictures\/(.+?)\)/g).sort()).toEqual(pictures)
})

it('every recipe works in a book of its own', () => {
  const recipes = found(read('docs/manual/writers/recipes.md'), /^````markdown\n(.*?)^````$/gms)
  expect(recipes.length).toBeGreaterThan(3)
  for (const recipe of recipes) expect(checkBook(rulesOf(recipe), []).diagnostics).toEqual([])
})

it('the words that the guides put in bold are in the app', () => {
  const app = ['src-core', 'src-main', 'src-renderer', 'templates']
    .flatMap(filesIn)
    .filter((file) => /\.(ts|vue)$|book\.md$/.test(file))
    .map(read)
    .join(' ')
    // Menus mark their access keys.
    .replaceAll('&', '')
    .replace(/\s+/g, ' ')
  const labels = source.files
    .filter(({ path }) => !/^(reference|glossary)/.test(path))
    .flatMap(({ text }) => found(text.replace(/(`+).*?\1/gs, ''), /\*\*(.+?)\*\*/g))
    // A menu and its item are apart in the source, and so are a verb and "as GM…".
    .flatMap((label) => label.split(/ › |(?= as GM…)/))
  expect(labels.length).toBeGreaterThan(100)
  expect(labels.filter((label) => !app.includes(label))).toEqual([])
})

it.each(['README.md', ...filesIn('docs/development')])('%s names only files that exist', (page) => {
  const text = read(page)
  const linked = found(text, /\]\((?!https:)([^#)]+)/g).map((link) => path.join(page, '..', link))
  const named = found(text, /`((?:src-\w+|scripts|tests|docs)\/[\w./-]*)`/g)
  expect([...linked, ...named].filter((file) => !existsSync(path.join(root, file)))).toEqual([])
})
