import type { Link } from 'mdast'
import { blockProperties, readAttributes } from '../attributes'
import { inlineTag, layoutLine, words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { given, inline, inlineSign, leftAsTyped, line } from './patterns'

/** Jekyll's Liquid and kramdown, and the tags of GitBook and Hugo that look like them. */
export const JEKYLL: SyntaxPattern[] = [
  ...given(
    /\]\(\{/,
    inline('[', /\[([^[\]\n]+)\]\((\{[{%][^()\n]{0,500})\)/, ([, label = '', address = '']) =>
      liquidLink(label, address),
    ),
  ),
  inline('{', /\{:? ?#([^\s{}]{1,200}) ?\}/, ([, id]) => inlineTag('span', [], { id })),
  line('{', /\{% *hint\b([^{}\n]*)%\}/, ([, typed = '']) => {
    const kind = /style=["'](\w+)/.exec(typed)?.[1] ?? 'info'
    return layoutLine({ opens: { family: 'hint', kind } })
  }),
  line('{', /\{% *endhint *%\}/, () => layoutLine({ closes: 'hint' })),
  line('{', /\{:([^{}\n]*)\}/, ([, typed = '']) =>
    layoutLine({ properties: blockProperties(readAttributes(typed)) }),
  ),
  inline('{', /\{:([^{}\n]*)\}/, ([, attributes]) => inlineSign('', { attributes })),
  line('{', /\{%[^{}\n]*%\}/),
  inline('{', /\{%[^{}\n]*%\}/),
  leftAsTyped(
    '{',
    /\{\{(?:<[^{}\n]*>|%[^{}\n]*%| *(?:site|page|config)\.[^{}\n]*)\}\}/,
    'template',
  ),
  ...given(/TOC/, line('[T', /\[TOC\]|\[\[_TOC_\]\]|TOC(?=[ \t]*\n[ \t]*\{:toc\})/)),
]

/** `{% link rules.md %}`, `{{ site.baseurl }}/rules` and `{{ '/rules' | relative_url }}`. */
function liquidLink(label: string, address: string): Link {
  const url = address
    .replace(/\{%\s*link\s+(\S+?)\s*%\}/, '/$1')
    .replace(/\{\{\s*(?:["']([^"']*)["'])?[^{}]*\}\}/g, '$1')
    .replace(/^\/+/, '/')
  return { type: 'link', url, children: [words(label)] }
}
