import type { Section } from '../../book/model'
import { folderOf } from '../../book/paths'
import { groupBy } from '../../common/group-by'
import { headingSlug } from './anchors'
import { fileStem, fileStems, markedStem } from './file-names'

export interface PageNames {
  /** The file of each page, by the section that opens it. */
  files: Map<Section, string>
  /** For a page that has a name which others would have had, the sections that open those. */
  namesakes: Map<Section, Section[]>
  /** Other names by which a page may have been published. */
  formerFiles: Map<string, Section>
}

/**
 * Names a file's first page after the file, and any other after its heading. Which of several
 * namesakes gets the plain name never depends on the order of the book. `placeOf` tells them apart.
 */
export function namePages(tops: Section[], placeOf: (top: Section) => string): PageNames {
  const firsts = new Set([...groupBy(tops, ({ file }) => file).values()].map(([first]) => first))
  const byHeading = (top: Section): string =>
    fileStem(headingSlug(top.title), `${fileSlug(top)}--${headingSlug(top.title)}`)
  const wanted = (top: Section): string =>
    firsts.has(top) ? fileStem(fileSlug(top), fileSlug(top)) : byHeading(top)
  // Depth counts, so that the pages of a chapter which has just been cut take no other's name.
  const byClaim = (a: Section, b: Section): number =>
    Number(firsts.has(b)) - Number(firsts.has(a)) ||
    a.depth - b.depth ||
    Number(placeOf(a) > placeOf(b)) - Number(placeOf(a) < placeOf(b))

  const names: PageNames = { files: new Map(), namesakes: new Map(), formerFiles: new Map() }
  const rivals = groupBy(tops, wanted)
  const taken = new Set(rivals.keys())
  for (const [stem, alike] of rivals) {
    const [owner, ...others] = alike.toSorted(byClaim) as [Section, ...Section[]]
    names.files.set(owner, `${stem}.html`)
    names.namesakes.set(owner, others)
    for (const other of others) {
      let marked = markedStem(stem, firsts.has(other) ? other.file : placeOf(other))
      while (taken.has(marked)) marked += 'x'
      taken.add(marked)
      names.files.set(other, `${marked}.html`)
    }
  }

  const released = stemsOfFirstRelease(tops, firsts)
  const former = [
    ...tops.map((top) => ({ top, stem: released.get(top.id) })),
    // That release named every page of a book of one file by its heading. The book may have grown.
    ...tops.filter(({ file }) => !folderOf(file)).map((top) => ({ top, stem: byHeading(top) })),
  ]
  for (const { top, stem } of former) {
    if (stem === undefined || taken.has(stem)) continue
    taken.add(stem)
    names.formerFiles.set(`${stem}.html`, top)
  }
  return names
}

function fileSlug({ id }: Section): string {
  return id.split('--')[0] ?? ''
}

/** The names that release 0.1 gives the same pages, by the ids of their sections. */
function stemsOfFirstRelease(
  tops: Section[],
  firsts: Set<Section | undefined>,
): Map<string, string> {
  const nameOf = (top: Section): string => {
    if (firsts.size === 1) return top.id.split('--').slice(1).join('-')
    return firsts.has(top) ? fileSlug(top) : top.id
  }
  return fileStems(new Map(tops.map((top) => [top.id, nameOf(top)])))
}
