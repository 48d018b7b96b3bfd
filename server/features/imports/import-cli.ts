import { Argument, Option, type Command } from 'commander';
import { dataOption } from '../../data-option';
import { importFile } from './import-file';
import { importKinds } from './kinds';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read a file into the data of a stopped server')
    .addArgument(
      new Argument('<kind>', 'what the file holds').choices(importKinds.map(({ importer }) => importer.kind)),
    )
    .argument('<file>', 'a CSV or XLSX file; for bank also camt.053, zipped or not')
    .option('--dry-run', 'only read the file; this needs no database')
    .option('--json', 'print the records and the problems as JSON')
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, where the file does not show it').choices(['comma', 'point']),
    )
    .addOption(
      new Option('--dates <order>', 'day or month first, where the file does not show it').choices(['dmy', 'mdy']),
    )
    .option('--column <field=heading...>', 'take a field from the column with this heading or number; none if empty')
    .option('--failed <file>', 'write the rows that failed, with their cause, to this new CSV file')
    .option('--pictures', 'for products: fetch the pictures that the file links to')
    .option('--stock', 'for products: also set the stock of those that exist')
    .option('--basis <text>', 'for subscribers: how and when they agreed')
    .addOption(dataOption)
    .action(importFile);
}
