const NAMES = ['page', 'index', 'see', 'sheet', 'version'] as const

/** Typst names the contents itself, in more languages than these. */
const LABELS = new Map([
  ['en', 'p.|Index|see|Character sheet|Version'],
  ['ar', 'ص|الفهرس|انظر|ورقة الشخصية|الإصدار'],
  ['de', 'S.|Register|siehe|Charakterbogen|Version'],
  ['es', 'p.|Índice alfabético|véase|Hoja de personaje|Versión'],
  ['fr', 'p.|Index|voir|Feuille de personnage|Version'],
  ['he', 'עמ׳|מפתח|ראו|דף דמות|גרסה'],
  ['it', 'p.|Indice analitico|vedi|Scheda del personaggio|Versione'],
  ['ja', 'p.|索引|→|キャラクターシート|バージョン'],
  ['ko', 'p.|찾아보기|→|캐릭터 시트|버전'],
  ['nl', 'p.|Register|zie|Personageblad|Versie'],
  ['pl', 's.|Indeks|zob.|Karta postaci|Wersja'],
  ['pt', 'p.|Índice remissivo|ver|Ficha de personagem|Versão'],
  ['ru', 'с.|Указатель|см.|Лист персонажа|Версия'],
  ['tr', 's.|Dizin|bk.|Karakter kâğıdı|Sürüm'],
])

/** The words that typesetting adds to a book, by name. `language` is a bare code, such as `pt`. */
export function labelsFor(language: string): Record<string, string> {
  const words = (LABELS.get(language) ?? LABELS.get('en'))?.split('|') ?? []
  return Object.fromEntries(NAMES.map((name, at) => [name, words[at] ?? '']))
}
