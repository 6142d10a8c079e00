import type { Dropped } from './dropped'

/** A document on its way to being a book. It is plain data, so it can cross to the window. */
export interface ImportDraft {
  title: string
  blocks: Block[]
  /** Markdown stays in one file, because its boxes and secrets may reach across headings. */
  isMarkdown?: boolean
  dropped?: Dropped
}

/** A stretch of the document. Blocks are in order and do not overlap. */
export interface Block {
  /** As it stood in the document. */
  original: string
  /** Its Markdown when it has no proposal, or the proposal is rejected. */
  unchanged: string
  proposal?: Proposal
  /** The Markdown of the footnotes that it cites. */
  notes?: string[]
  /** Whether it is the document's title, though chapters have headings of the same level. */
  isTitle?: boolean
}

export type Proposal = HeadingProposal | ListProposal | TableProposal | { kind: 'break' }

export const PROPOSAL_NOUNS: Record<Proposal['kind'], string> = {
  heading: 'Heading',
  terms: 'Term list',
  list: 'List',
  ladder: 'Ladder',
  table: 'Table',
  break: 'Break',
}

export interface HeadingProposal {
  kind: 'heading'
  text: string
  /** 1 to 6. */
  level: number
}

export interface ListProposal {
  kind: 'list' | 'terms' | 'ladder'
  items: ImportedItem[]
  /** A ladder's caption. */
  name?: string
}

export interface ImportedItem {
  text: string
  number?: number
  term?: string
  /** How many lists it stands inside, beyond the first. */
  depth?: number
}

export interface TableProposal {
  kind: 'table'
  /** The first is the header. */
  rows: string[][]
  name?: string
}

/** What the writer made of a proposal. With no decision it is accepted as it is. */
export interface Decision {
  rejected?: boolean
  level?: number
  name?: string
}

/** By the index of the block. */
export type Decisions = Record<number, Decision | undefined>

/** For the id of each lent section, the id of the section that takes it. The rest go in an appendix. */
export type Mapping = Record<string, string | undefined>

/** What a writer needs to confirm where another book's rules go in hers. */
export interface BorrowingPlan {
  /** Hers. */
  sections: { id: string; title: string; depth: number; excerpt: string }[]
  /** The other book's sections, with how many things of each kind they bring. */
  parcels: { id: string; title: string; isStep: boolean; counts: Record<string, number> }[]
  mapping: Mapping
  conflicts: BorrowingConflict[]
}

/** A borrowed callout that she has edited, and that the lender has changed too or no longer has. */
export interface BorrowingConflict {
  title: string
  yours: string
  theirs: string
}

export const WEB_PAGE = /\.x?html?$/i
export const WORD_FILE = /\.docx$/i
