import { HOME_COUNTRY } from '../../../kernel/countries';
import { percentOf, vatIncludedIn, type Cents } from '../../../kernel/money';
import type { SummaryReader } from '../../../kernel/record-reader';
import type { VatType } from '../../../kernel/vat';
import { inherit } from '../../catalog/catalog';
import { product, type Product } from '../../catalog/product';
import { vatRateOf } from '../../catalog/vat-rates';
import { titleOnPapers } from '../../catalog/variants';
import { config, CONFIG_ID } from '../../settings/config';
import type { DocumentLine, LineFactor } from '../document-line';
import { item, printedLabel } from './articles';
import { factor } from './factor';

export type ArticleFields = Pick<
  DocumentLine,
  'article' | 'title' | 'description' | 'unit' | 'price' | 'vat_rate' | 'factors'
>;

export function repriced(price: Cents, rate: number, from: VatType, to: VatType): Cents {
  if (from === to) return price;
  return to === 'inclusive' ? price + percentOf(price, rate) : price - vatIncludedIn(price, rate);
}

export function lineFactorOf(model: SummaryReader, id: string): LineFactor | undefined {
  const data = model.get(factor, id)?.data;
  return data && { uuid: id, title: data.title, type: data.type, tiers: data.tiers };
}

/** A variant has its parent's VAT group unless it names one, and neither a product with variants nor an unfilled carton can be sold. */
function soldAs(model: SummaryReader, id: string): Product | undefined {
  const own = model.get(product, id)?.data;
  if (own?.slots !== null || model.find(product, 'parent', id).length > 0) return undefined;
  if (own.parent === null) return own;
  const parent = model.get(product, own.parent)?.data;
  return parent && inherit(own, parent);
}

/** What a line takes from an item, a label or a shop product, priced for a quantity and as the document is. */
export function articleFields(
  model: SummaryReader,
  article: string,
  amount: number,
  vatType: VatType,
): ArticleFields | undefined {
  const label = model.get(printedLabel, article)?.data;
  const own = label ?? model.get(item, article)?.data;
  if (own) {
    const { title, description, unit, vat_rate } = own;
    const [tier] = (label?.prices ?? []).filter(({ from }) => from <= Math.abs(amount)).sort((a, b) => b.from - a.from);
    const price = repriced(tier?.price ?? own.price, vat_rate, own.vat_type, vatType);
    return {
      article,
      title,
      description,
      unit,
      price,
      vat_rate,
      factors: own.factors.flatMap((id) => lineFactorOf(model, id) ?? []),
    };
  }

  const [goods, shop] = [soldAs(model, article), model.get(config, CONFIG_ID)?.data.shop];
  const rate = goods && shop && vatRateOf(goods, shop, HOME_COUNTRY);
  if (!goods || !shop || !rate || 'problem' in rate) return undefined;
  const price = repriced(goods.price, rate.value, shop.vat.vat_type, vatType);
  return { article, title: titleOnPapers(goods), description: '', unit: '', price, vat_rate: rate.value, factors: [] };
}
