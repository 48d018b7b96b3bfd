import { defineLabels, text } from '../../../kernel/labels';

export const withdrawalLabels = defineLabels({
  name: text('Widerruf', 'Withdrawal'),
  start: text('Vertrag widerrufen', 'Withdraw from contract'),
  confirm: text('Widerruf bestätigen', 'Confirm withdrawal'),
  intro: text(
    'Als Verbraucherin oder Verbraucher können Sie binnen 14 Tagen ab Erhalt der Ware ohne Angabe von Gründen zurücktreten. Den Eingang bestätigen wir Ihnen per E-Mail.',
    'As a consumer, you may withdraw within 14 days of receiving the goods, without giving a reason. We confirm the receipt by email.',
  ),
  fields: {
    name: text('Name', 'Name'),
    number: text('Bestellnummer', 'Order number'),
    email: text('E-Mail', 'Email'),
    message: text('Welche Artikel, falls nicht alle', 'Which items, if not all'),
  },
  received: text('Ihr Widerruf ist eingegangen', 'We have received your withdrawal'),
  receivedAt: (time: string) =>
    text(
      `Ihr Widerruf ist am ${time} Uhr bei uns eingegangen. Wir melden uns wegen Rücksendung und Erstattung.`,
      `We received your withdrawal on ${time} (Vienna time). We will be in touch about the return and the refund.`,
    ),
  receiptFollows: text(
    'Eine Bestätigung senden wir an Ihre E-Mail-Adresse.',
    'We are sending a receipt to your email address.',
  ),
  declaration: text(
    'Hiermit widerrufe ich den Vertrag über diese Bestellung:',
    'I hereby withdraw from the contract for this order:',
  ),
  flag: (name: string, time: string, message: string) =>
    text(`${name} hat am ${time} widerrufen. ${message}`.trim(), `${name} withdrew on ${time}. ${message}`.trim()),
  unmatched: (name: string, number: string) =>
    text(
      `Der Widerruf von ${name} zu „${number}“ passt zu keiner Bestellung. Bitte klären Sie ihn.`,
      `The withdrawal of ${name} for “${number}” matches no order. Please look into it.`,
    ),
});

export const legalLabels = defineLabels({
  termsFile: text('AGB.txt', 'Terms.txt'),
  noticeFile: text('Widerrufsbelehrung.txt', 'Withdrawal notice.txt'),
  noticeTitle: text('Widerrufsbelehrung', 'Withdrawal notice'),
  notice: (seller: string) =>
    text(
      [
        'Als Verbraucherin oder Verbraucher können Sie diesen Vertrag binnen 14 Tagen ohne Angabe von Gründen widerrufen. Die Frist beginnt an dem Tag, an dem Sie oder eine von Ihnen benannte Person, die nicht der Beförderer ist, die letzte Ware erhalten haben.',
        `Teilen Sie uns Ihren Entschluss eindeutig mit, etwa per Brief oder E-Mail: ${seller}. Das Formular unten können Sie verwenden, müssen es aber nicht. Es genügt, wenn Sie die Erklärung vor Ablauf der Frist absenden.`,
        'Wir erstatten dann alle Ihre Zahlungen samt den Kosten der günstigsten Standardlieferung, spätestens 14 Tage nach Eingang des Widerrufs, auf demselben Weg, auf dem Sie bezahlt haben, und ohne Entgelt. Damit dürfen wir warten, bis die Ware wieder bei uns ist oder Sie die Rücksendung nachgewiesen haben.',
        'Senden oder bringen Sie die Ware spätestens 14 Tage nach Ihrem Widerruf zurück; das rechtzeitige Absenden genügt. Die unmittelbaren Kosten der Rücksendung tragen Sie. Für einen Wertverlust kommen Sie nur auf, wenn Sie mit der Ware anders umgegangen sind, als es zu ihrer Prüfung nötig war.',
        'Kein Widerrufsrecht besteht für Ware, die nach Ihren Angaben angefertigt wurde.',
      ].join('\n\n'),
      [
        'As a consumer, you may withdraw from this contract within 14 days, without giving a reason. The period begins on the day on which you, or a person named by you who is not the carrier, received the last of the goods.',
        `Tell us of your decision clearly, such as by letter or email: ${seller}. You may use the form below, but need not. It is enough to send your declaration before the period ends.`,
        'We then refund all your payments, with the cost of the cheapest standard delivery, within 14 days of receiving your withdrawal, in the way in which you paid, and at no charge. We may wait until the goods are back with us, or you have shown that you sent them.',
        'Send or bring the goods back within 14 days of your withdrawal; sending them in time is enough. You bear the direct cost of the return. You pay for a loss in value only if you handled the goods beyond what was needed to examine them.',
        'There is no right of withdrawal for goods that were made to your specifications.',
      ].join('\n\n'),
    ),
  online: (link: string) =>
    text(
      `Sie können auch online widerrufen, und erhalten dann sofort eine Bestätigung mit Datum und Uhrzeit: ${link}`,
      `You can also withdraw online, and then get a receipt with date and time at once: ${link}`,
    ),
  form: (seller: string) =>
    text(
      `Muster-Widerrufsformular\n\nAn: ${seller}\n\nHiermit widerrufe(n) ich/wir (*) den von mir/uns (*) abgeschlossenen Vertrag über den Kauf der folgenden Waren:\n\nBestellt am (*) / erhalten am (*):\nName:\nAnschrift:\nUnterschrift (nur auf Papier):\nDatum:\n\n(*) Unzutreffendes streichen.`,
      `Model withdrawal form\n\nTo: ${seller}\n\nI/We (*) hereby withdraw from my/our (*) contract for the purchase of the following goods:\n\nOrdered on (*) / received on (*):\nName:\nAddress:\nSignature (only on paper):\nDate:\n\n(*) Delete as appropriate.`,
    ),
});
