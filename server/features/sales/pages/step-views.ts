import { countriesOf } from '@presshaus/shared/features/content/block-views';
import { user } from '@presshaus/shared/features/identity/user';
import { accountOf, defaultAddress } from '@presshaus/shared/features/sales/accounts/shop-account';
import type { Step } from '@presshaus/shared/features/sales/checkout-steps';
import type { OrderInfo } from '@presshaus/shared/features/sales/order-info';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import { shippingCountries } from '@presshaus/shared/features/sales/shipping-costs';
import { isGuest, type Actor } from '@presshaus/shared/kernel/actor';
import { addressLines } from '@presshaus/shared/kernel/address';
import { countriesByName, countryCodes, HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import type { FormState, View } from '@presshaus/storefront/render';
import type { Request } from 'express';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { siteLanguageOf } from '../../content/site/language';
import { currentSiteSettings } from '../../content/site/reader';
import { currentConfig } from '../../settings/settings';
import { basketOf } from './views';

/** A customer's email and default addresses, or else their name, where they have typed none. */
export function prefilled({ records: { model } }: Platform, actor: Actor, info: OrderInfo): OrderInfo {
  if (isGuest(actor)) return info;
  const account = accountOf(model, actor.id);
  const person = model.get(user, actor.id)?.data;
  const email = info.email || (person?.handle ?? '');
  const { last_name, address, zip, city } = info.shippingAddress;
  if (!account || !person || [last_name, address, zip, city].some(Boolean)) return { ...info, email };

  const [shipping, invoice] = [defaultAddress(account, 'shipping'), defaultAddress(account, 'invoice')];
  const { first_name, company, phone } = info.shippingAddress;
  const named = {
    ...info.shippingAddress,
    first_name: first_name || person.first_name,
    last_name: person.last_name,
    company: company || person.company,
    phone: phone || person.phone,
  };
  const isApart = shipping !== undefined && invoice !== undefined && shipping !== invoice;
  return {
    ...{ ...info, email, shippingAddress: shipping ?? invoice ?? named },
    ...(isApart && { alternate: true, invoiceAddress: invoice }),
  };
}

export function stepView(platform: Platform, request: Request, step: Step, quote: Quote, form: FormState): View {
  const { shop } = currentConfig(platform);
  const common = { name: 'checkout' as const, ...basketOf(platform, quote), form };
  if (step === 'payment') return { ...common, step };
  if (step === 'delivery') return { ...common, step, locations: shop.cc_locations };

  const [actor, language] = [actorOf(request), siteLanguageOf(request)];
  const addresses = accountOf(platform.records.model, actor.id)?.addresses ?? [];
  // Whoever picks up needs an address even if the shop ships nowhere, and a saved address keeps its country.
  const typed = countryCodes.filter((code) => code === form.values['shippingAddress.country']);
  const [all, shippedTo] = [countriesByName(language), [...shippingCountries(shop), HOME_COUNTRY, ...typed]];
  return {
    ...{ ...common, step },
    countries: quote.only_vouchers ? all : countriesOf(shippedTo, language),
    invoiceCountries: all,
    isGuest: isGuest(actor),
    saved: addresses.map((each) => ({ uuid: each.uuid, line: addressLines(each, language).join(', ') })),
    offersNewsletter: currentSiteSettings(platform).privacy.newsletter,
  };
}
