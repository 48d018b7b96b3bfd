import { winePaths } from '@presshaus/shared/features/catalog/wine-paths';
import { extractText } from 'unpdf';
import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';

const server = await TestServer.start();
afterAll(() => server.stop());

const wine = {
  vintage: 2025,
  alcohol: 12.5,
  ingredients: 'Trauben, <Säure>, Schwefeldioxid',
  ingredients_en: 'Grapes, sulphur dioxide',
  nutrition: { kj: 307, kcal: 74, sugars: 0.2, fat: 0 },
};
const addWine = (fields) => server.admin.post('shop_product/', { title: 'Riesling', price: 990, wine, ...fields });
const setSite = (fields) => server.admin.put('site_settings/site_settings', fields);
const visit = (path, language = 'de-AT') => fetch(server.url + path, { headers: { 'accept-language': language } });

async function pdfText(path) {
  const answer = await visit(path);
  expect([answer.status, answer.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  const { text } = await extractText(new Uint8Array(await answer.arrayBuffer()));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

test('a printed address never changes', () => {
  expect(winePaths.eLabel('abc')).toBe('/e/ba7816bf8f');
});

test('the e-label is bare, speaks both languages, and outlives maintenance, renaming and deleting', async () => {
  const { _id } = await addWine({ offline: true });
  const path = winePaths.eLabel(_id);
  await server.admin.put(`shop_product/${_id}`, { title: 'Riesling <script>' });
  await server.admin.put(`shop_product/${_id}`, { wine: null });
  await server.admin.call('DELETE', `shop_product/${_id}`);
  await setSite({ maintenance: { enabled: true } });
  await server.restart();

  const answer = await visit(path);
  const page = await answer.text();
  expect([answer.status, answer.headers.get('set-cookie')]).toEqual([200, null]);
  expect(page).toContain('Trauben, &#60;Säure&#62;, <strong>Schwefeldioxid</strong>');
  expect(page).toMatch(/Brennwert.*307\skJ \/ 74\skcal.*Fett.*0\sg.*davon Zucker.*0,2\sg/);
  expect(page).not.toMatch(/<script|https?:|\/shop|9,90/);
  for (const english of [visit(path, 'it'), visit(`${path}/en`), visit(`/en${path.toUpperCase()}`)])
    expect(await (await english).text()).toContain('Grapes, <strong>sulphur dioxide</strong>');
  expect((await visit('/e/unknown')).status).toBe(404);
  await setSite({ maintenance: { enabled: false } });
});

test('the price list and the data sheet hold what is on sale, as it is now', async () => {
  await setSite({ english: true });
  const parent = await addWine({ title: 'Veltliner', price: 1 });
  const variant = (title, fields) => addWine({ title, parent: parent._id, ...fields });
  const young = await variant('Veltliner Jung', { available: 6, bulk_prices: [{ from: 6, price: 900 }] });
  await variant('Veltliner Magnum', { price: 2400, wine: { ...wine, volume_ml: 1500 } });
  const hidden = await variant('Veltliner Geheim', { offline: true });

  const [list] = await pdfText(winePaths.priceList);
  expect(list).toContain('Veltliner Jung ab 6 Stück € 9,00 2025 12,5 % vol 0,75 l € 13,20 € 9,90');
  expect(list).toContain('Veltliner Magnum ausverkauft 2025 12,5 % vol 1,5 l € 16,00 € 24,00');
  expect(list).not.toMatch(/Geheim|0,01/);
  await server.admin.put(`shop_product/${young._id}`, { price: 1050 });
  expect((await pdfText(`/en${winePaths.priceList}`))[0]).toContain('€ 14.00 € 10.50');

  expect(await pdfText(winePaths.dataSheet(parent._id))).toEqual([
    expect.stringMatching(/Veltliner Jung.*Enthält Sulfite.*307 kJ/),
    expect.stringMatching(/Veltliner Magnum.*1,5 l/),
  ]);
  expect((await visit(winePaths.dataSheet(hidden._id))).status).toBe(404);
});
