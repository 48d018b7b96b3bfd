import { newToken, OPENAPI_PATH, TOKENS_PATH } from '@presshaus/shared/features/api/api-token';
import { validate } from '@presshaus/shared/kernel/validation';
import { fieldsOf } from '../../platform/http/collections';
import type { Platform } from '../../platform/platform';
import { adminOf } from '../requests';
import { installCollectionCalls } from './adapters/collection-calls';
import { installCustomerParts } from './adapters/customer-parts';
import { installInvoiceCalls } from './adapters/invoice-calls';
import { installOfficeCalls } from './adapters/office-calls';
import { installPageData } from './adapters/page-data';
import { underApi } from './adapters/requests';
import { installShopCalls } from './adapters/shop-calls';
import { installSocket } from './socket';
import { apiTokensOf } from './tokens';

export async function installApi(platform: Platform): Promise<void> {
  const tokens = apiTokensOf(platform);
  await tokens.load();
  installCollectionCalls(platform);
  installCustomerParts(platform);
  installInvoiceCalls(platform);
  installShopCalls(platform);
  installOfficeCalls(platform);
  installPageData(platform);
  installSocket(platform);

  let document: Promise<string> | undefined;
  platform.routes.api
    .get(underApi(OPENAPI_PATH), async (_request, response) => {
      document ??= import('./openapi/document').then(({ openApiDocument }) =>
        JSON.stringify(openApiDocument(platform.registry)),
      );
      response.type('json').send(await document);
    })
    .get(underApi(TOKENS_PATH), (request, response) => {
      adminOf(request);
      const items = tokens.all();
      response.json({ items, numItems: items.length });
    })
    .post(underApi(TOKENS_PATH), async (request, response) => {
      const admin = adminOf(request);
      response.status(201).json(await tokens.make(admin, validate(newToken, fieldsOf(request))));
    })
    .delete(`${underApi(TOKENS_PATH)}/:id`, async (request, response) => {
      await tokens.revoke(adminOf(request), request.params.id);
      response.json({ _id: request.params.id, deleted: true });
    });
}
