import { defineLabels, text } from '../../kernel/labels';

export const formLabels = defineLabels({
  message: text('Nachricht', 'Message'),
  settings: text('Formulare', 'Forms'),
  reply: text('Antworten', 'Reply'),
  phone: text('Telefon', 'Phone'),
  position: text('Gewünschte Stelle', 'Position you are after'),
  documents: text('Lebenslauf und Zeugnisse', 'CV and references'),
  ticked: text('Ja', 'Yes'),
  noChoices: text('Bitte geben Sie an, was zur Wahl steht.', 'please enter what can be chosen'),
  fillIn: text('Bitte füllen Sie dieses Feld aus.', 'please fill in this field'),
  enterName: text('Bitte geben Sie Ihren Namen an.', 'please enter your name'),
  nameTooShort: text('Der Name ist zu kurz.', 'the name is too short'),
  messageTooShort: text(
    'Bitte schreiben Sie mindestens zehn Zeichen.',
    'the message is too short; write at least ten characters',
  ),
  badPhone: text('Das ist keine Telefonnummer.', 'this is not a phone number'),
  badChoice: text('Bitte wählen Sie aus der Liste.', 'please choose from the list'),
  wrongCaptcha: text('Die Antwort stimmt nicht. Hier ist eine neue Frage.', 'wrong captcha answer'),
  oldCaptcha: text('Die Frage ist abgelaufen. Hier ist eine neue.', 'the captcha has expired; please answer a new one'),
  switchedOff: text('Dieses Formular ist abgeschaltet.', 'This form is switched off.'),
  notSent: text(
    'Ihre Nachricht ist nicht angekommen. Bitte versuchen Sie es noch einmal.',
    'An error occurred, and your message has not arrived. Please try again.',
  ),
  thanks: text('Danke! Ihre Nachricht ist bei uns angekommen.', 'Thank you! Your message has reached us.'),
  notification: (form: string, name: string) => text(`${form} von ${name}`, `${form} from ${name}`),
  sumOf: (a: string, b: string) => text(`Wie viel ist ${a} plus ${b}?`, `What is ${a} plus ${b}?`),
  /** From zero to eighteen. */
  numbers: text(
    'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn',
    'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen',
  ),
});

export const formKindNames = defineLabels({
  contact: text('Anfrage', 'Enquiry'),
  job: text('Bewerbung', 'Job application'),
});

export const messageFields = defineLabels({
  name: text('Name', 'Name'),
  email: text('E-Mail', 'Email'),
  message: text('Nachricht', 'Message'),
  read: text('Gelesen', 'Read'),
  tags: text('Schlagwörter', 'Tags'),
  order: text('Bestellung', 'Order'),
});

export const formSettingsFields = defineLabels({
  fields: text('Weitere Felder', 'Further fields'),
  label: text('Beschriftung', 'Label'),
  kind: text('Art', 'Kind'),
  required: text('Pflichtfeld', 'Required'),
  choices: text('Zur Wahl stehen', 'Choices'),
  thanks: text('Dank nach dem Absenden', 'Thanks after sending'),
  notify: text('Benachrichtigung an', 'Notify'),
  notifies: text('Bei neuen Nachrichten eine E-Mail senden', 'Send an email for each new message'),
});

export const questionKindNames = defineLabels({
  line: text('Eine Zeile', 'One line'),
  text: text('Mehrere Zeilen', 'Several lines'),
  phone: text('Telefonnummer', 'Phone number'),
  choice: text('Auswahl', 'Choice'),
  checkbox: text('Häkchen', 'Checkbox'),
  file: text('Dateien', 'Files'),
});
