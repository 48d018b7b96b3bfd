import { expect, type Locator, type Page } from '@playwright/test';
import { camt } from '../../shared/features/books/bank/testing/camt';
import { button, goTo, heading, issue } from '../support/back-office';

export const link = (page: Page, name: string | RegExp): Locator => page.getByRole('main').getByRole('link', { name });

export const row = (page: Page, name: string | RegExp): Locator => page.getByRole('row', { name });

export const chooseFile = (page: Page, name: string, buffer: Buffer): Promise<void> =>
  page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

/** Answers where the file was saved. */
export async function download(page: Page, control: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return file.path();
}

/** Every entry is a sure match. */
export async function importStatement(page: Page, ...entries: Parameters<typeof camt>): Promise<void> {
  await goTo(page, 'Bank');
  await expect(heading(page)).toHaveText('Bank');
  await chooseFile(page, 'auszug.xml', Buffer.from(camt(...entries)));
  await expect(page.getByText(`${entries.length} neu, davon ${entries.length} gleich gebucht`)).toBeVisible();
}

/** From an issued document to the next. `first` is typed over the dialog's first field. */
export async function issueNext(page: Page, action: string, issued: string, first?: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await button(page, action).click();
  if (first) await dialog.getByRole('textbox').first().fill(first);
  await button(dialog, action).click();
  await expect(heading(page)).toContainText('entwurf');
  await issue(page);
  await expect(heading(page)).toHaveText(issued);
}

export async function expectStock(page: Page, bottles: Record<string, string>): Promise<void> {
  await goTo(page, 'Lager');
  for (const [wine, count] of Object.entries(bottles))
    await expect(row(page, wine).getByRole('cell').last()).toHaveText(count);
}
