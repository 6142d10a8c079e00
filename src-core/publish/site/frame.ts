import type { Section } from '../../book/model'
import { contentsAround } from './contents'
import { GLOSSARY, HOME, INDEX } from './file-names'
import { markup, type Markup } from './markup'
import type { Site } from './site'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const ICONS = {
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  menu: 'M4 6h16M4 12h16M4 18h16',
  search: 'M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5',
}

interface PageContent {
  file: string
  /** Absent on the front page. */
  title?: string
  description?: string
  /** The section that opens the page, if it is one of the book's. */
  top?: Section
  main: Markup
}

/** A whole page. Without scripts it loses only search, cards, dice and the switch for light and dark. */
export function framePage(
  site: Site,
  { file, title, description, top, main }: PageContent,
): string {
  const { info } = site.edition.book
  const [compendium] = site.collections.has(file) ? [file] : site.collections.keys()
  const tab = (page: string, label: string): Markup =>
    markup`<a href="${page}"${page === file && markup` aria-current="page"`}>${label}</a>`
  return markup`
    <!doctype html>
    <html lang="${info.language ?? 'en'}"${info.direction && markup` dir="rtl"`}>
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta http-equiv="x-dns-prefetch-control" content="off">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="Rulewright">
      ${description && markup`<meta name="description" content="${description}">`}
      <title>${title && title !== info.title && `${title} – `}${info.title}</title>
      <link rel="icon" href="assets/icon.svg">
      <link rel="stylesheet" href="assets/theme.css">
      <link rel="stylesheet" href="assets/site.css">
      <script src="assets/site.js"></script>
    </head>
    <body>
      <a class="skip" href="#site.text">Skip to the text</a>
      <header class="bar">
        <button class="menu" popovertarget="site.contents" aria-label="Contents">${icon('menu')}</button>
        <a class="book truncated" href="${HOME}">${info.title}</a>
        <button class="find" aria-label="Search">${icon('search')}<span>Search</span><kbd>/</kbd></button>
        <button class="dice-box" aria-label="Dice box" title="Dice box (D)" aria-expanded="false">${icon('dice')}</button>
        <button class="theme" aria-label="Switch between light and dark">${icon('theme')}</button>
      </header>
      <nav id="site.contents" class="contents" aria-label="Contents" popover>
        <p class="tabs">
          ${tab(HOME, 'Contents')}${tab(INDEX, 'Index')}${site.hasGlossary && tab(GLOSSARY, 'Glossary')}
          ${compendium && tab(compendium, 'Compendium')}
        </p>
        ${contentsAround(site, top)}
      </nav>
      <main id="site.text">${main}</main>
      <section class="roll floating" aria-label="Dice" dir="ltr" data-shown="">
        <form>
          <input aria-label="Dice to roll" placeholder="d20+5" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
          <button>Roll</button>
          <button type="button" class="clear">Clear</button>
          <p class="hint" role="alert"></p>
        </form>
        <div class="last-roll" role="status" aria-label="Last roll"></div>
        <ol class="earlier-rolls" aria-label="Earlier rolls" tabindex="0"></ol>
      </section>
      <dialog class="search floating" aria-label="Search">
        <div class="query">
          ${icon('search')}
          <input role="combobox" aria-label="Search the book" aria-expanded="true" aria-controls="site.results" placeholder="A rule, a name or a few words" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
          <button>Close</button>
        </div>
        <div id="site.results" class="results" role="listbox" aria-label="Results"></div>
        <p class="note" role="status"></p>
      </dialog>
    </body>
    </html>`.html
}

function icon(name: keyof typeof ICONS): Markup {
  return markup`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`
}
