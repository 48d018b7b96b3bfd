import { cornersOf, photo } from '../server/features/files/testing/samples';
import { fetchBytes } from '../server/features/files/testing/transfers';
import { expectAccessible } from './support/accessibility';
import {
  button,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  heading,
  openBackOffice,
} from './support/back-office';
import { expect, test } from './support/test';

const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const tiles = (within) => within.getByRole('list', { name: 'Dateien' }).getByRole('listitem');
const tile = (within, name) => tiles(within).filter({ hasText: name });
const shown = async (image) => cornersOf(await image.screenshot());

async function upload(page, within, ...files) {
  const choosing = page.waitForEvent('filechooser');
  await button(within, 'Hochladen').click();
  await (await choosing).setFiles(files);
}

async function drop(target, name, content) {
  const dataTransfer = await target.evaluateHandle(
    (_element, [name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...content]],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('a photo dropped in offline is cropped and turned there, and reaches visitors and other devices like that', async ({
  page,
  cable,
  server,
  openBrowser,
}) => {
  await openBackOffice(page, 'files');
  await goOffline({ page, cable });
  const content = await photo(400, 600, 6);
  await drop(page.getByText('Noch keine Dateien'), 'Hof.jpg', content);
  await expect(tile(page, 'Hof.jpg')).toContainText(/600 × 400.*Noch nicht hochgeladen/);
  await upload(page, page, file('Kopie.jpg', content), file('Kaputt.jpg', content.subarray(0, 30)));
  await expect(page.getByText('„Kopie.jpg“ gibt es schon, als „Hof.jpg“.')).toBeVisible();
  await expect(page.getByText('Das Bild „Kaputt.jpg“ ist beschädigt.')).toBeVisible();

  await page.reload();
  await expect(page.getByText('1 Datei wartet auf diesem Gerät')).toBeVisible();
  await expect(tiles(page).locator('img')).toHaveCount(1);
  await expectAccessible(page);
  await link(page, 'Hof.jpg').click();
  await field(page, 'Beschreibung').fill('Der Hof');
  await expect.poll(() => shown(page.getByAltText('Der Hof'))).toBe('blue red white green');
  await link(page, 'Zuschneiden und drehen').click();
  const picture = await page.locator('.ReactCrop img').boundingBox();
  await page.getByLabel('Ecke rechts unten').hover();
  await page.mouse.down();
  await page.mouse.move(picture.x + picture.width + 20, picture.y + picture.height * 0.4, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText(/^600 × 1\d\d Pixel/)).toBeVisible();
  await button(page, 'Nach rechts').click();
  await expect(page.getByText(/^1\d\d × 600 Pixel/)).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Fertig').click();
  await expectSaveState(page, 'unsent');

  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  const { bytes } = await fetchBytes(await field(page, 'Öffentliche Adresse').inputValue());
  expect(await cornersOf(bytes)).toBe('blue blue red red');
  expect(bytes.includes('Geheimkamera')).toBe(false);
  expect((await server.admin.get('file/')).items).toMatchObject([{ description: 'Der Hof', uploaded: true }]);

  const other = await openBrowser();
  await openBackOffice(other.page, 'files');
  await expect(tiles(other.page).locator('img')).toBeVisible();
  await goOffline(other);
  await other.page.reload();
  await link(other.page, 'Hof.jpg').click();
  const seen = await other.page.getByAltText('Der Hof').evaluate(async (image) => {
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    canvas.getContext('2d').drawImage(image, 0, 0, 40, 40);
    return canvas.toDataURL().split(',')[1];
  });
  expect(await cornersOf(Buffer.from(seen, 'base64'))).toBe('blue blue red red');
});

test('pictures are picked and uploaded into a gallery, filtered, and not deleted without a word', async ({
  page,
  server,
}) => {
  await openBackOffice(page, 'files');
  await upload(page, page, file('Keller.jpg', await photo(90, 60)), file('Preise.pdf', '%PDF-1.7'));
  await tile(page, 'Preise.pdf').getByRole('checkbox').check();
  await button(page, 'Schlagwörter hinzufügen').click();
  await page.getByRole('dialog').getByLabel('Schlagwörter', { exact: true }).first().fill('Handel');
  await button(page.getByRole('dialog'), 'Schlagwörter hinzufügen').click();
  await page.getByRole('searchbox').fill('handel');
  await expect(tiles(page)).toHaveText([/Preise/]);
  await page.getByRole('searchbox').clear();
  await page.getByLabel('Typ', { exact: true }).selectOption('Bilder');
  await expectSync(page, 'synced');
  await page.reload();
  await expect(tiles(page)).toHaveText([/Keller/]);

  await link(page, 'Galerien').click();
  await link(page, 'Neue Galerie').click();
  await field(page, 'Titel').fill('Herbst');
  await button(page, 'Bilder hinzufügen').click();
  const picker = page.getByRole('dialog');
  await button(picker, 'Keller.jpg').click();
  await upload(page, picker, file('Falsch.jpg', 'kein Bild'), file('Lese.jpg', await photo(91, 60)));
  await expect(page.getByText('„Falsch.jpg“ ist kein Bild')).toBeVisible();
  await expect(tiles(picker)).toHaveText([/Lese/, /Keller/]);
  await button(picker, '2 übernehmen').click();
  const harvest = page.getByRole('group', { name: 'Lese.jpg' });
  await button(harvest, 'Nach oben').click();
  await field(harvest, 'Bildunterschrift').fill('Im Oktober');
  await page.getByLabel('Spalten').selectOption('1');
  await page.getByLabel('Übergang').selectOption('Schieben');
  await expectSaveState(page, 'saved');
  await expectAccessible(page);
  expect((await server.admin.get('gallery/')).items).toMatchObject([
    {
      title: 'Herbst',
      pictures: [{ caption: 'Im Oktober' }, { caption: '' }],
      settings: { columns: 1, transition: 'slide' },
    },
  ]);

  await page.getByRole('navigation').getByRole('link', { name: 'Dateien' }).click();
  await link(page, 'Keller.jpg').click();
  await button(page, 'Löschen').click();
  await expect(link(page.getByRole('dialog'), 'Galerie: Herbst')).toBeVisible();
  await button(page, 'Abbrechen').click();
  await expect(heading(page)).toHaveText('Keller.jpg');
  await button(page, 'Löschen').click();
  await button(page.getByRole('dialog'), 'Löschen').click();
  await expect(tiles(page)).toHaveText([/Lese/]);
  await button(page, 'Rückgängig').click();
  await expect(tiles(page)).toHaveCount(2);
});

test('a file over the quota is refused at once, or waits with the reason if the device could not know', async ({
  page,
  cable,
  server,
}) => {
  await openBackOffice(page, 'files');
  await goOffline({ page, cable });
  await upload(page, page, file('Film.txt', 'x'.repeat(5000)));
  await expect(tiles(page)).toHaveCount(1);
  await server.admin.put('quota/', { total: 1000 });
  cable.plug();
  await page.reload();
  await expect(page.getByText('Für „Film.txt“ reicht der Speicherplatz nicht')).toBeVisible();
  await upload(page, page, file('Noch einer.txt', 'y'));
  await expect(page.getByText('Für „Noch einer.txt“ reicht der Speicherplatz nicht')).toBeVisible();
  await expect(tiles(page)).toHaveText([/Film.txt.*Abgelehnt/]);

  await link(page, 'Speicher').click();
  await button(page, 'Grenze ändern').click();
  await field(page, 'Speicherplatz in MB').fill('2');
  await page.keyboard.press('Enter');
  await expect.poll(() => server.admin.get('quota/')).toMatchObject({ total: 2_000_000 });
  await page.goBack();
  await button(page, 'Noch einmal senden').click();
  await expectSync(page, 'synced');
  expect(await server.admin.get('quota/')).toMatchObject({ used: 5000 });
});
