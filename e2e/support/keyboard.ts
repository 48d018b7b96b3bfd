import { expect, type Locator, type Page } from '@playwright/test';

const MAX_TABS = 150;

/** Presses Tab until the element has the focus, which proves that it can be reached without a mouse. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  const hasFocus = (): Promise<boolean> => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MAX_TABS && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

export async function pressByKeyboard(page: Page, target: Locator): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

export async function typeInto(page: Page, target: Locator, text: string): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.type(text);
}

export async function openByQuickSearch(page: Page, query: string, hit: string | RegExp): Promise<void> {
  await page.keyboard.press('Control+K');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type(query);
  await expect(page.getByRole('dialog').getByRole('button').first()).toHaveText(hit);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}
