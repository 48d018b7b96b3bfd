import { AppError, conflict, type Problem } from '../../../kernel/errors';
import type { Text } from '../../../kernel/labels';
import type { IssuedContent } from '../issued-document';
import { ciiXml } from './cii';
import { ebInterfaceXml } from './ebinterface';
import { einvoiceLabels, formatLabels, lackLabels } from './labels';
import { lacksDestination, paymentDeadlines } from './particulars';
import type { EinvoiceFormat } from './preferences';
import type { Routing } from './routing';

export const hasEinvoice = ({ type }: Pick<IssuedContent, 'type'>): boolean =>
  type === 'invoice' || type === 'correction';

type Check = readonly [lacks: boolean, field: string, text: Text];

function lacksOf(content: IssuedContent, routing: Routing, format: EinvoiceFormat): Problem[] {
  const { seller, buyer } = routing;
  const taxNumber: Check = [!content.seller.uid && !seller.tax_number, 'accounting.tax_number', lackLabels.taxNumber];
  const reference: Check = [!routing.buyer_reference, 'einvoice.buyer_reference', lackLabels.buyerReference];
  const sellerEmail: Check = [!seller.email, 'shop.info.email', lackLabels.sellerEmail];
  const ofPublicBuyers: Check[] = [
    reference,
    [!routing.supplier_number, 'einvoice.supplier_number', lackLabels.supplierNumber],
    sellerEmail,
    [!seller.iban && paymentDeadlines(content) !== undefined, 'shop.info.iban', lackLabels.iban],
  ];
  const checks: Record<EinvoiceFormat, Check[]> = {
    cii: [taxNumber],
    facturx: [taxNumber],
    xrechnung: [
      taxNumber,
      reference,
      [!buyer.email, 'email', lackLabels.buyerEmail],
      sellerEmail,
      [!/(\d.*){3}/.test(seller.phone), 'shop.info.phone', lackLabels.sellerPhone],
      [lacksDestination(content), 'address.country', lackLabels.foreignAddress],
    ],
    ebinterface: routing.is_public ? ofPublicBuyers : [],
  };
  const buyerAddress: Check = [!content.address.city, 'address.city', lackLabels.buyerAddress];
  return [buyerAddress, ...checks[format]].filter(([lacks]) => lacks).map(([, field, text]) => ({ field, text }));
}

/** Why a document cannot be had in this format, naming every field that it lacks. */
export function obstacleTo(content: IssuedContent, routing: Routing, format: EinvoiceFormat): AppError | undefined {
  if (!hasEinvoice(content)) return conflict(einvoiceLabels.onlyInvoices);
  const lacks = lacksOf(content, routing, format);
  const fields = lacks.map(({ text }) => text);
  return lacks.length > 0
    ? new AppError('conflict', einvoiceLabels.lacks(formatLabels[format], fields), lacks)
    : undefined;
}

export interface EinvoiceFile {
  name: string;
  type: string;
  content: Uint8Array<ArrayBuffer>;
}

/** `embed` puts the XML into the document's PDF, which the server and a device each do in their own way. */
export async function einvoiceFile(
  content: IssuedContent,
  routing: Routing,
  format: EinvoiceFormat,
  embed: (xml: string) => Promise<Uint8Array<ArrayBuffer>>,
): Promise<EinvoiceFile> {
  const obstacle = obstacleTo(content, routing, format);
  if (obstacle) throw obstacle;
  const name = content.number.replaceAll('/', '-');
  const xml =
    format === 'ebinterface'
      ? ebInterfaceXml(content, routing)
      : ciiXml(content, routing, format === 'xrechnung' ? 'xrechnung' : 'en16931');
  return format === 'facturx'
    ? { name: `${name}.pdf`, type: 'application/pdf', content: await embed(xml) }
    : { name: `${name}-${format}.xml`, type: 'application/xml', content: new TextEncoder().encode(xml) };
}
