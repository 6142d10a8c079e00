import { readFileSync } from 'node:fs'
import { defineConfig } from 'vite'
import { alias, checks } from './vite.shared.ts'

const FONTS = ['source-sans-3', 'source-serif-4']

/** The fonts' licence asks to travel with them. */
const licences = FONTS.map((font) =>
  readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`, 'utf8'),
).join('\n\n')

/** One classic script, since a page that is opened from disk may load no module. */
const script = (name: string, input: string, emptyOutDir: boolean) => ({
  consumer: 'client' as const,
  build: {
    emptyOutDir,
    rolldownOptions: {
      checks,
      input,
      output: {
        format: 'iife' as const,
        entryFileNames: `${name}.js`,
        assetFileNames: ({ names }: { names: string[] }) =>
          names[0]?.endsWith('.css') ? 'site.css' : '[name][extname]',
      },
    },
  },
})

/** The scripts, styles and fonts that are copied into every exported site. */
export default defineConfig({
  base: './',
  publicDir: 'src-renderer/site/public',
  resolve: { alias },
  plugins: [
    {
      name: 'font-licences',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: licences })
      },
    },
  ],
  builder: {},
  build: {
    target: ['chrome123', 'firefox128', 'safari18'],
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
  },
  environments: {
    client: script('site', 'src-renderer/site/main.ts', true),
    search: script('search', 'src-renderer/site/search-engine.ts', false),
  },
})
