import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const WCAG_21_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/** The rules whose result depends on colours. */
export const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** Fails with one line for each element of the page, as it is now, in which axe finds a breach of WCAG 2.1 AA. */
export async function expectAccessible(page: Page, runOnly = WCAG_21_AA): Promise<void> {
  // A script tag would be refused by the page's content security policy.
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  // A colour is judged where its transition ends. An inherited one starts its own only then.
  await page.evaluate(() => {
    const running = (): Animation[] => document.getAnimations().filter((each) => each instanceof CSSTransition);
    for (let round = 0; round < 10; round++) for (const transition of running()) transition.finish();
  });
  const { violations } = await page.evaluate(
    (rules) => (window as unknown as { axe: typeof axe }).axe.run({ runOnly: rules, resultTypes: ['violations'] }),
    runOnly,
  );
  const lines = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary = '' }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(lines, `accessibility of ${page.url()}`).toEqual([]);
}
