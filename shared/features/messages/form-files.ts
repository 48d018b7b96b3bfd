import { defineLabels, text } from '../../kernel/labels';

/** Both hold for all files of one message together. */
export const MAX_FORM_FILES = 5;
export const MAX_FORM_MEGABYTES = 10;

/** What a stranger may send, by content, with the endings that its name may have. None of these is a program. */
export const formFileEndings: Readonly<Record<string, readonly [string, ...string[]]>> = {
  'application/pdf': ['.pdf'],
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': ['.docx'],
  'application/vnd.oasis.opendocument.text': ['.odt'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/png': ['.png'],
};

export const formFileLabels = defineLabels({
  hint: text(
    `PDF, DOCX, ODT, JPEG oder PNG, zusammen bis ${MAX_FORM_MEGABYTES}\u00a0MB.`,
    `PDF, DOCX, ODT, JPEG or PNG, up to ${MAX_FORM_MEGABYTES}\u00a0MB in all.`,
  ),
  tooMuch: text(
    `Bitte senden Sie höchstens ${MAX_FORM_FILES} Dateien mit zusammen ${MAX_FORM_MEGABYTES} MB.`,
    `please send at most ${MAX_FORM_FILES} files, of ${MAX_FORM_MEGABYTES} MB in all`,
  ),
  badType: (name: string) =>
    text(`„${name}“ ist kein PDF, DOCX, ODT, JPEG oder PNG.`, `“${name}” is no PDF, DOCX, ODT, JPEG or PNG`),
  noRoom: text(
    'Wir können gerade keine Dateien annehmen. Bitte senden Sie sie per E-Mail.',
    'we cannot take files at the moment; please send them by email',
  ),
  chooseAgain: (names: string) => text(`Bitte wählen Sie noch einmal: ${names}`, `Please choose again: ${names}`),
});
