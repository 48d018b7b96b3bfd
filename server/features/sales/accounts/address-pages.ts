import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { accountOf, addressUses, type ShopAccount } from '@presshaus/shared/features/sales/accounts/shop-account';
import { address } from '@presshaus/shared/kernel/address';
import { countriesByName } from '@presshaus/shared/kernel/countries';
import { found, invalidFields } from '@presshaus/shared/kernel/errors';
import { check } from '@presshaus/shared/kernel/validation';
import type { FormState } from '@presshaus/storefront/render';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { BLANK_FORM, postedValues, refusedForm } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { ownAccount } from '../../identity/own-account';
import { frameOf } from './account-pages';
import { addressBook, missingParts } from './address-book';

export function addressPages(platform: Platform): Router {
  const pages = pagesOf(platform);
  const accountIn = (request: Request): ShopAccount => found(accountOf(platform.records.model, actorOf(request).id));

  const showList = (response: Response, form: FormState, status?: number): void => {
    const { addresses, ...account } = accountIn(response.req);
    const listed = addresses.map((each) => ({
      ...each,
      uses: addressUses.filter((use) => account[`default_${use}_address`] === each.uuid),
    }));
    pages.send(response, { name: 'addresses', ...frameOf(platform, response.req), form, addresses: listed }, status);
  };
  const showForm = (response: Response, uuid: string | undefined, form: FormState, status?: number): void => {
    const { req: request } = response;
    const countries = countriesByName(siteLanguageOf(request));
    const account = accountIn(request);
    const openUses = addressUses.filter((use) => ![uuid, null].includes(account[`default_${use}_address`]));
    pages.send(response, { name: 'address', ...frameOf(platform, request), form, uuid, countries, openUses }, status);
  };

  const save: RequestHandler<{ uuid?: string }> = async (request, response) => {
    const [values, { uuid }] = [postedValues(request), request.params];
    const book = addressBook(platform, actorOf(request).id);
    try {
      if (uuid !== undefined && values.remove) await book.remove(uuid);
      else {
        const checked = check(address, { ...values, type: values.company?.trim() ? 'company' : 'person' });
        const problems = [...missingParts(values), ...(checked.ok ? [] : checked.problems)];
        if (!checked.ok || problems.length > 0) throw invalidFields(problems);
        await book.save(
          uuid,
          checked.value,
          addressUses.filter((use) => values[use] === 'on'),
        );
      }
      redirectTo(response, `${accountPaths.addresses}?done=saved`);
    } catch (error) {
      const { form, status } = refusedForm(values, error, 'addresses');
      if (values.remove) showList(response, form, status);
      else showForm(response, uuid, form, status);
    }
  };

  return Router()
    .get(accountPaths.addresses, (_request, response) => showList(response, BLANK_FORM))
    .get(accountPaths.addAddress, (request, response) => {
      const { first_name, last_name, country } = ownAccount(platform, request).data;
      showForm(response, undefined, { ...BLANK_FORM, values: { first_name, last_name, country } });
    })
    .post(accountPaths.addAddress, save)
    .get<string, { uuid: string }>(accountPaths.address(':uuid'), (request, response) => {
      const values = found(accountIn(request).addresses.find(({ uuid }) => uuid === request.params.uuid));
      showForm(response, values.uuid, { ...BLANK_FORM, values });
    })
    .post(accountPaths.address(':uuid'), save);
}
