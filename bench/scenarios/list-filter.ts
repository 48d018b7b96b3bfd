import { INVOICE_LIST, repeat, whenSynced, type Scenario } from '../scenario';

const QUERIES = ['gruber', 'vinothek moser', 'hotel', 'café eder 0001', 'krems'];

/** Each query finds another number of documents than the one before it, which tells when the list has followed. */
export const listFilter: Scenario = async (bench) => {
  const { page } = await bench.syncedDevice(1);
  await page.goto(INVOICE_LIST);
  await whenSynced(page);
  await page.evaluate(`addEventListener('input', () => (window.typedAt = Date.now()), true)`);
  const search = page.locator('input[type=search]');

  const [first = NaN, ...samples] = await repeat(16, async (round) => {
    const before = await page.locator('main [role=status]').textContent();
    const followed = page.waitForFunction(
      (count) => document.querySelector('main [role=status]')?.textContent !== count && Date.now(),
      before,
    );
    await search.fill(QUERIES[round % QUERIES.length] ?? '');
    return Number(await (await followed).jsonValue()) - (await page.evaluate<number>('window.typedAt'));
  });
  await search.fill('');
  return [
    { name: 'Filter the list: the first search after a start', samples: [first] },
    { name: 'Filter the list: later searches', samples },
  ];
};
