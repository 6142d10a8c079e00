import { Command, CommanderError, Option } from 'commander'
import { description, version } from '../../package.json'
import { faultLine } from '../files/faults'
import { refuseSwallowedOptions } from './swallowed-options'
import { EXIT, warn, type ExitCode } from './terminal'
import { expandWildcards } from './wildcards'

const BOOK = 'a folder, a Markdown file or a bundled book’s name'
const JSON_ONLY = 'print only JSON'

/** An action that loads its command only when it is the one asked for. */
function lazily<Inputs extends unknown[]>(
  load: () => Promise<{ run: (...inputs: Inputs) => Promise<ExitCode> }>,
): (...inputs: Inputs) => Promise<void> {
  return async (...inputs) => {
    process.exitCode = await (await load()).run(...inputs)
  }
}

const program = new Command('rulewright')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => undefined })
  .helpCommand(true)
  .argument('[book]', `${BOOK}, or a character or shared file, to open in the desktop app`)
  .addHelpText(
    'after',
    '\nExit codes: 0 fine; 1 the book has errors or the character is not legal; 2 could not run.',
  )

function bookCommand(name: string, summary: string): Command {
  return program.command(name).description(summary).argument('<book>', BOOK)
}

bookCommand('check', 'report a book’s mistakes and run its worked examples')
  .option('--json', JSON_ONLY)
  .action(lazily(() => import('./check')))

bookCommand('tables', 'show a book’s tables')
  .addOption(
    new Option('--csv <name>', 'print one table, by name or file:line, as CSV').conflicts('json'),
  )
  .option('--json', JSON_ONLY)
  .action(lazily(() => import('./tables')))

bookCommand('search', 'find a rule in a book')
  .argument('<query...>', 'a name, the start of one, or words from the text')
  .option('--limit <count>', 'the most results to show', '10')
  .option('--json', JSON_ONLY)
  .action(lazily(() => import('./search')))

program
  .command('character')
  .description('check a character and work out its values')
  .argument('<file>', 'a character file, or a PDF sheet')
  .option('--book <book>', `${BOOK}, in place of the character’s own`)
  .option('--json', JSON_ONLY)
  .action(lazily(() => import('./character')))

bookCommand('generate', 'make a random legal character')
  .option('--seed <number>', 'the same seed gives the same character')
  .option('-o, --output <file>', 'the character file to write, in place of printing it')
  .action(lazily(() => import('./generate')))

bookCommand('odds', 'work out the exact chance that the book’s first dice score at least a number')
  .requiredOption('--pool <dice>', 'how many dice are thrown')
  .requiredOption('--need <score>', 'the least score that will do')
  .option('--json', JSON_ONLY)
  .action(lazily(() => import('./odds')))

program
  .command('sheet')
  .description('print a character sheet to a PDF')
  .argument(
    '<files...>',
    'a character, several, or a party’s folder; for an empty sheet, a book will do',
  )
  .requiredOption('-o, --output <pdf>', 'the file to write')
  .option('--book <book>', `${BOOK}, in place of the character’s own`)
  .option('--paper <size>', 'a4 or letter', 'a4')
  .option('--blank', 'print an empty sheet, to fill in by hand')
  .option('--fillable', 'add form fields, to type in a PDF reader')
  .option('--with-gm', 'print what the book keeps from players too')
  .option('--ink-saving', 'print in black, with no tints')
  .addOption(
    new Option('--with-rules', 'append the rules that the character uses').conflicts([
      'blank',
      'worksheet',
    ]),
  )
  .option('--worksheet', 'print the budgets, caps and prices of creation, then an empty sheet')
  .addOption(
    new Option('--screen', 'print your GM screen for the book').conflicts([
      'blank',
      'worksheet',
      'fillable',
      'withRules',
    ]),
  )
  .action(lazily(() => import('./sheet')))

bookCommand('pdf', 'typeset a book as a PDF, with contents and an index')
  .requiredOption('-o, --output <pdf>', 'the file to write')
  .option('--paper <size>', 'a4, letter or a5', 'a4')
  .option('--with-rules', 'print the rules blocks too')
  .option('--with-gm', 'print the notes for the GM too')
  .option('--no-sheet', 'leave out the blank character sheet')
  .action(lazily(() => import('./pdf')))

bookCommand('share', 'write a book, with its bases and pictures, as one file to send')
  .requiredOption('-o, --output <file>', 'the .rulewright file to write')
  .option('--with-gm', 'send all of it, with its secrets and comments, for a co-writer')
  .action(lazily(() => import('./share')))

bookCommand('site', 'write a book as static web pages, with search and an index')
  .requiredOption('-o, --output <folder>', 'where to write them')
  .option('--with-gm', 'include the callouts for the GM')
  .option('--with-rules', 'include the rules blocks')
  .option('--watch', 'write them again each time the book is saved, until Ctrl+C')
  .action(lazily(() => import('./site')))

program
  .command('import')
  .description('make a book from plain text, HTML or Word')
  .argument('<file>', 'a .txt, .html, .docx or Markdown file')
  .requiredOption('-o, --output <folder>', 'a new or empty folder for the book')
  .option('--rules <book>', `attach the rules of this book: ${BOOK}`)
  .action(lazily(() => import('./import')))

const commands = program.commands.map((command) => command.name())
program.hook('preSubcommand', (_, command) =>
  refuseSwallowedOptions(command, process.argv.slice(2)),
)
for (const command of program.commands) {
  // Each command's first argument, if it has one, is a path or a list of paths.
  command.hook('preAction', async ({ processedArgs, registeredArguments }) => {
    if (registeredArguments[0] && processedArgs[0])
      processedArgs[0] = await expandWildcards(processedArgs[0])
  })
}
const open = lazily(() => import('./open'))
program.allowExcessArguments().action(() => open(program.args, commands))

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  warn(`The output could not be written (${error.code}). Send it somewhere else.`)
  process.exit(EXIT.failed)
})

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return
  warn(error instanceof CommanderError ? usageLine(error) : faultLine(error))
  process.exitCode = EXIT.failed
})

function usageLine({ message }: CommanderError): string {
  const cause = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
  const command = commands.find((name) => name === program.args[0])
  const help = ['rulewright', command, '--help'].filter(Boolean).join(' ')
  return `${cause.replace(/\s*\n\s*/g, ' ').replace(/\.$/, '')}. See "${help}".`
}
