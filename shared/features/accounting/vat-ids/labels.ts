import { defineLabels, text } from '../../../kernel/labels';

export const vatIdLabels = defineLabels({
  name: text('UID-Prüfung', 'VAT id check'),
  check: text('UID prüfen', 'Check the VAT id'),
  unchecked: text(
    'Diese UID ist noch nicht geprüft. Eine steuerfreie Lieferung in die EU setzt eine gültige voraus.',
    'This VAT id has not been checked. A tax-free supply within the EU needs a valid one.',
  ),
  valid: (day: string) => text(`Diese UID war am ${day} laut VIES gültig.`, `VIES called this VAT id valid on ${day}.`),
  invalid: (day: string) =>
    text(
      `Diese UID war am ${day} ungültig. Liefern Sie damit nicht steuerfrei.`,
      `This VAT id was invalid on ${day}. Do not supply tax-free with it.`,
    ),
  holder: (name: string) => text(`Eingetragen auf: ${name}.`, `Registered to: ${name}.`),
  reference: (number: string) => text(`Abfragenummer: ${number}.`, `Consultation number: ${number}.`),
  notOfEu: text('VIES kennt nur UIDs aus der EU.', 'VIES knows only VAT ids of the EU.'),
  switchedOff: text(
    'Die Abfrage bei VIES ist auf diesem Server ausgeschaltet.',
    'Asking VIES is switched off on this server.',
  ),
  noAnswer: (cause: string) =>
    text(
      `VIES gibt gerade keine Auskunft (${cause}). Versuchen Sie es später noch einmal.`,
      `VIES cannot tell just now (${cause}). Try again later.`,
    ),
});
