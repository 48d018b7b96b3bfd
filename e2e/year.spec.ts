import { test } from '@playwright/test';
import * as books from './year/books';
import * as guests from './year/guests';
import * as opening from './year/opening';
import * as restaurant from './year/restaurant';
import * as shop from './year/shop';
import { World } from './year/world';

// No step goes past the screens, but for the command that restores a backup. Every figure is worked out by hand.
test('a year at the winery, from an empty install to a restore on another machine', async ({ browser }, testInfo) => {
  test.setTimeout(900_000);
  const world = await World.start(browser, '2037-01-12T09:00+01:00');
  const run = async (...steps: ((world: World) => Promise<void>)[]) => {
    for (const step of steps) await test.step(step.name, () => step(world));
  };
  try {
    await run(opening.setUp, opening.importWinesAndCustomers, opening.buildWebsite, opening.openShop);
    await run(shop.sellByCardAndPrepayment);
    await world.passTo('2037-01-19T09:00+01:00');
    await run(shop.shipWhatIsPaid, shop.takeReturn);
    await world.passTo('2037-03-09T09:00+01:00');
    await run(opening.logInAgain, restaurant.takeOrderWithDeposit, restaurant.planBottling);
    await world.passTo('2037-03-11T07:30+01:00');
    await run(restaurant.workOffline);
    await world.passTo('2037-06-02T09:00+02:00');
    await run(opening.logInAgain, books.remindLatePayer, guests.sendNewsletter, guests.bookTasting);
    await world.passTo('2037-06-12T17:00+02:00');
    await run(guests.invoiceTasting);
    await world.passTo('2038-01-04T09:00+01:00');
    await run(opening.logInAgain, books.settleAccounts, books.closeMonths, books.restoreElsewhere);
  } catch (error) {
    await testInfo.attach('server output', { body: world.server.output });
    throw error;
  } finally {
    await world.stop();
  }
});
