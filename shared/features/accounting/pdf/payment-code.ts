import type { Cents } from '../../../kernel/money';
import type { Business } from '../../settings/config';

const MAX_AMOUNT = 99_999_999_999;
const MAX_NAME_CHARACTERS = 70;
const MAX_BYTES = 331;

/** The text of an EPC QR code, which banking apps read as a transfer. Undefined if the standard cannot express it. */
export function paymentCode({ title, iban, bic }: Business, amount: Cents, reference: string): string | undefined {
  if (!iban || amount <= 0 || amount > MAX_AMOUNT) return undefined;
  // Fields are told apart by line, so a name must not bring a line of its own.
  const name = Array.from(title.replace(/\s+/g, ' ')).slice(0, MAX_NAME_CHARACTERS).join('');
  // The BIC is optional, and a malformed one would make the app refuse the whole code.
  const bank = /^[A-Z0-9]{8}([A-Z0-9]{3})?$/.test(bic) ? bic : '';
  const euros = `EUR${(amount / 100).toFixed(2)}`;
  const code = ['BCD', '002', '1', 'SCT', bank, name, iban, euros, '', '', reference].join('\n');
  return new TextEncoder().encode(code).length <= MAX_BYTES ? code : undefined;
}
