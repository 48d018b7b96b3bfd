import { expectAccessible } from './support/accessibility';
import { expect, logIn, test } from './support/test';

// The other tests prove nothing about working offline unless these tools do what they say.

const rename = (page, name) =>
  page.evaluate(
    (body) =>
      fetch('/api/v0/auth/', { method: 'PUT', headers: { 'content-type': 'application/json' }, body }).then(
        ({ status }) => status,
        () => 'failed',
      ),
    JSON.stringify({ name }),
  );

test('a cable cuts one browser off, or loses its answers', async ({ page, cable, server, openBrowser }) => {
  const storedName = async () => (await server.admin.get('auth/getLoggedInState')).user.name;
  const other = await openBrowser();
  for (const each of [page, other.page]) {
    await logIn(each);
    await each.goto('/healthz');
  }
  expect(await other.page.evaluate(() => navigator.language)).toBe('de-AT');

  cable.cut();
  expect(await rename(other.page, 'Other')).toBe(200);
  expect(await rename(page, 'Cut')).toBe('failed');
  expect(await storedName()).toBe('Other');

  cable.loseAnswers();
  expect(await rename(page, 'Lost')).toBe('failed');
  expect(await storedName()).toBe('Lost');
  expect(cable.lostAnswers).toBeGreaterThan(0);

  cable.plug();
  await server.restart('SIGKILL');
  expect(await storedName()).toBe('Lost');
  expect(await rename(page, 'Back')).toBe(200);
});

test('the accessibility check names what it finds', async ({ page }) => {
  await page.setContent('<html lang="de"><title>Probe</title><input id="unlabelled"></html>');
  await expect(expectAccessible(page)).rejects.toThrow(/label at #unlabelled/);
});
