import {
  addDraft,
  addLine,
  addStaff,
  button,
  card,
  expectSaveState,
  expectSync,
  fillRecipient,
  goOffline,
  goOnline,
  goTo,
  heading,
  invoiceField,
  invoicePath,
  invoiceTotals,
  issue,
  ISSUED_HEADING,
  lineField,
  openBackOffice,
  openInvoice,
  preview,
  startInvoice,
  syncIndicator,
  field,
} from './support/back-office';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

test('two devices edit one invoice: lines merge, and one click settles a clash', async ({
  page,
  server,
  openBrowser,
}) => {
  const id = await addDraft(server);
  const anna = await openBrowser();
  await openBackOffice(anna.page, '', await addStaff(server, 'Anna'));
  await goOffline(anna);
  await openInvoice(anna.page, 'Zur Rebe');
  await lineField(anna.page, 1, 'amount').fill('12');
  await invoiceField(anna.page, 'city').fill('Langenlois');
  await expectSaveState(anna.page, 'unsent');

  await openBackOffice(page, invoicePath(id));
  await lineField(page, 2, 'price').fill('11');
  await invoiceField(page, 'city').fill('Tulln');
  await expectSaveState(page, 'saved');
  await goOnline(anna);

  for (const each of [page, anna.page]) {
    await expect(lineField(each, 1, 'amount')).toHaveValue('12');
    await expect(invoiceTotals(each)).toContainText('160,46');
    await expect(invoiceField(each, 'city')).toHaveValue('Tulln');
    await expectSync(each, 'attention');
  }
  const conflict = card(anna.page, 'Gleichzeitig geändert');
  await expect(conflict.getByRole('group', { name: 'Gilt derzeit' })).toContainText(
    /Admin, [\d.]{10},? \d\d:\d\d\s*Tulln/,
  );
  await expect(conflict.getByRole('group', { name: 'Nicht übernommen' })).toContainText(
    /Anna, [\d.]{10},? \d\d:\d\d\s*Langenlois/,
  );
  await expectAccessible(anna.page);

  await button(conflict, 'Diesen Wert übernehmen').click();
  for (const each of [page, anna.page]) {
    await expect(invoiceField(each, 'city')).toHaveValue('Langenlois');
    await expect(each.getByRole('article')).toHaveCount(0);
    await expectSync(each, 'synced');
  }
});

test('an invoice issued offline waits as a draft, and a sync that breaks off does not double it', async ({
  page,
  cable,
  server,
}) => {
  await openBackOffice(page);
  await goOffline({ page, cable });
  await startInvoice(page);
  await fillRecipient(page, 'Heuriger Probe');
  await addLine(page, 'Riesling', '6', '10');
  await issue(page);
  await expect(page.getByText('Ausstellen: wartet auf den Server')).toBeVisible();
  await expect(invoiceField(page, 'company')).toBeDisabled();
  await expect(preview(page)).toContainText(/Entwurf.*67,80/s);

  cable.loseAnswers();
  await page.reload();
  await expect.poll(() => server.admin.get('invoice/')).toMatchObject({ items: [{ number: expect.any(String) }] });
  await expect.poll(() => cable.lostAnswers).toBeGreaterThan(1);
  await expect(syncIndicator(page)).toContainText('nicht gesendet');

  await goOnline({ page, cable });
  await expect(heading(page)).toHaveText(ISSUED_HEADING);
  await expectSync(page, 'synced');
  const { items } = await server.admin.get('invoice/');
  expect(items).toHaveLength(1);
  expect(await server.admin.get(`invoice/${items[0]._id}`)).toMatchObject({
    number: expect.stringMatching(/\D0*1$/),
    totals: { total: 6780 },
  });
});

test('a deleted draft does not come back by itself, and the edit made to it can be recovered', async ({
  page,
  cable,
  server,
  openBrowser,
}) => {
  const id = await addDraft(server);
  await openBackOffice(page);
  await goOffline({ page, cable });
  await openInvoice(page, 'Zur Rebe');
  await invoiceField(page, 'note').fill('Lieferung am Freitag');
  await expectSaveState(page, 'unsent');
  const { page: other } = await openBrowser();
  await openBackOffice(other, invoicePath(id));
  await button(other, 'Löschen').click();
  await expect.poll(() => server.admin.get('invoice/')).toMatchObject({ numItems: 0 });

  await goOnline({ page, cable });
  await expect(page.locator('[data-page=not-found]')).toBeVisible();
  await expect(other.getByText('0 Einträge')).toBeVisible();
  const clash = card(page, 'Bearbeitet, aber inzwischen gelöscht');
  await expect(clash).toContainText(/Land: Österreich.*Sprache: Deutsch.*Lieferung am Freitag/s);
  await button(clash, 'Wiederherstellen').click();
  await expect(invoiceField(page, 'note')).toHaveValue('Lieferung am Freitag');
  await expect(other.getByRole('link', { name: 'Zur Rebe' })).toBeVisible();
});

test('the edit of a device whose clock is an hour fast arrives, and a message names the clock', async ({
  page,
  server,
}) => {
  const id = await addDraft(server);
  await page.clock.install({ time: Date.now() + 3_600_000 });
  await openBackOffice(page, invoicePath(id));
  await invoiceField(page, 'city').fill('Tulln');
  await expectSaveState(page, 'saved');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ address: { city: 'Tulln' } });
  await expect(page.getByText('Die Uhr dieses Geräts geht 60 Minuten vor')).toBeVisible();
});

test('three edits count as unsent until the server has them, and are retried unasked', async ({
  page,
  cable,
  server,
}) => {
  const names = ['Adler', 'Bären', 'Hirsch'];
  const ids = await Promise.all(names.map((name) => addDraft(server, name)));
  await openBackOffice(page);
  await server.stop();
  for (const name of names) {
    await openInvoice(page, name);
    await invoiceField(page, 'note').fill(`Gruß an den ${name}`);
    await expectSaveState(page, 'unsent');
  }
  await expect(syncIndicator(page)).toContainText('3 nicht gesendet');
  cable.cut();
  await server.launch();
  await page.reload();
  await expectSync(page, 'offline');
  await expect(syncIndicator(page)).toContainText('3 nicht gesendet');

  cable.plug();
  await expectSync(page, 'synced');
  await expect(syncIndicator(page)).not.toContainText('nicht gesendet');
  const drafts = await Promise.all(ids.map((id) => server.admin.get(`invoice/${id}`)));
  expect(drafts.map(({ note }) => note)).toEqual(names.map((name) => `Gruß an den ${name}`));
});

test('a command on a record that changed meanwhile is rejected', async ({ page, cable, server }) => {
  const id = await addDraft(server);
  await openBackOffice(page, invoicePath(id));
  await goOffline({ page, cable });
  await issue(page);
  await server.admin.put(`invoice/${id}`, { note: 'Das hat niemand gesehen' });

  await goOnline({ page, cable });
  await expect(card(page, 'Abgelehnt: Ausstellen')).toContainText('inzwischen geändert');
  await expect(invoiceField(page, 'note')).toHaveValue('Das hat niemand gesehen');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ number: null });
  await button(page, 'Verstanden').click();
  await issue(page);
  await expect(heading(page)).toHaveText(ISSUED_HEADING);
});

test('a reload or a step back right after a keystroke loses nothing', async ({ page, cable, server }) => {
  await server.admin.post('shop_product/', { title: 'Riesling', price: 900 });
  await openBackOffice(page, invoicePath(await addDraft(server)));
  await goOffline({ page, cable });
  await invoiceField(page, 'note').pressSequentially('Prost');
  await page.reload();
  await expect(invoiceField(page, 'note')).toHaveValue('Prost');

  await invoiceField(page, 'date').pressSequentially('3.5.2027');
  await page.reload();
  await expect(invoiceField(page, 'date')).toHaveValue('03.05.2027');

  await goTo(page, 'Produkte');
  await page.getByRole('link', { name: 'Riesling' }).click();
  await field(page, 'Preis inkl. USt.').fill('13,4');
  await page.goBack();
  await expect(page.getByRole('row', { name: 'Riesling' })).toContainText('13,40');

  await page.getByRole('link', { name: 'Neues Produkt' }).click();
  await page.keyboard.type('Noch ohne Preis');
  await page.reload();
  await expect(field(page, 'Bezeichnung')).toHaveValue('Noch ohne Preis');
});

test('a full storage is said, and nothing is lost once there is room', async ({ page, server, baseURL }) => {
  const id = await addDraft(server);
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize });
  const QUOTA = 20_000_000;
  await setQuota(QUOTA);
  await openBackOffice(page, invoicePath(id));
  await setQuota(1);
  // IndexedDB remembers how much room there was, and asks again only for a write that would not fit into it.
  await page.evaluate(async (bytes) => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('ballast').put(new Blob([new Uint8Array(bytes)]), 1);
    await new Promise((resolve) => (opening.onsuccess = opening.onerror = resolve));
  }, QUOTA);
  await invoiceField(page, 'note').fill('Darf nicht verloren gehen');
  await expectSaveState(page, 'failed');
  await expect(page.getByText('Der Speicher dieses Geräts ist voll').first()).toBeVisible();
  await expect(invoiceField(page, 'note')).toHaveValue('Darf nicht verloren gehen');

  await setQuota();
  await expectSaveState(page, 'saved');
  await expect(page.getByText('Der Speicher dieses Geräts ist voll')).toHaveCount(0);
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Darf nicht verloren gehen' });
});

test('an old app is told to update, and keeps its queue', async ({ page, server }) => {
  const id = await addDraft(server);
  await openBackOffice(page, invoicePath(id));
  // Until its next load, the page introduces itself as an older version.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (url, init) => send(url, { ...init, body: init?.body?.replace(/"protocol":\d+/, '"protocol":0') });
  });
  await invoiceField(page, 'note').fill('Aus der alten Version');
  await expect(page.getByText('Aktualisierung nötig')).toBeVisible();
  await expect(syncIndicator(page)).toContainText('1 nicht gesendet');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: '' });

  await button(page, 'Jetzt aktualisieren').click();
  await expectSync(page, 'synced');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Aus der alten Version' });
});
