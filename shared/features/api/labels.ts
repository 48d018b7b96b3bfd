import { defineLabels, text } from '../../kernel/labels';

export const apiLabels = defineLabels({
  noScope: text('Wählen Sie mindestens ein Recht', 'choose at least one right'),
  writingTakesReading: text('Wer schreibt, braucht auch das Recht zu lesen', 'writing also takes the right to read'),
  nameTaken: text('Ein Schlüssel mit diesem Namen besteht schon', 'a token with this name exists already'),
  inThePast: text('Dieser Tag ist schon vorbei', 'this day has passed'),
  badToken: text(
    'Dieser API-Schlüssel ist unbekannt, abgelaufen oder widerrufen.',
    'This API token is unknown, expired or revoked.',
  ),
  made: (name: string) => text(`API-Schlüssel „${name}“ angelegt`, `API token “${name}” made`),
  revoked: (name: string) => text(`API-Schlüssel „${name}“ widerrufen`, `API token “${name}” revoked`),
  used: text('API-Schlüssel heute erstmals verwendet', 'API token used for the first time today'),
  socketOnly: text('Diese Adresse ist nur als WebSocket erreichbar.', 'This address only answers as a WebSocket.'),
  orderFieldStays: (field: string) =>
    text(
      `„${field}“ lässt sich an einer Bestellung nicht ändern, nur Status, E-Mail und Adressen.`,
      `“${field}” of an order cannot be changed; only its state, email and addresses can.`,
    ),
  stateOrAddress: text(
    'Ändern Sie Status und Adressen einer Bestellung in getrennten Aufrufen.',
    'Change an order’s state and its addresses in separate calls.',
  ),
  partOfSeveral: text(
    'Mehrere Kunden haben einen Eintrag mit dieser Kennung. Geben Sie „customer“ an.',
    'Several customers have a line with this id. Say which with “customer”.',
  ),
  mainAddressStays: text(
    'Die Hauptadresse eines Kunden lässt sich nicht entfernen.',
    'A customer’s main address cannot be removed.',
  ),
});
