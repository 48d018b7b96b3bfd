import { systemClock, type Clock } from '@presshaus/shared/kernel/dates';
import { registry } from '@presshaus/shared/registry';
import { installAccounting } from './features/accounting/accounting';
import { installDeviceSeries } from './features/accounting/device-series/device-series';
import { installEinvoices } from './features/accounting/einvoice/einvoices';
import { installDocumentMail } from './features/accounting/mail/document-mail';
import { installMasterData } from './features/accounting/master-data/master-data';
import { installAnalytics } from './features/analytics/analytics';
import { installApi } from './features/api/api';
import { installBackup } from './features/backup/backup';
import { installBooking } from './features/booking/booking';
import { installBank } from './features/books/bank/bank';
import { installBooks } from './features/books/books';
import { installReminders } from './features/books/reminders/reminders';
import { installBugs } from './features/bugs/bugs';
import { installCatalog } from './features/catalog/catalog';
import { installStockLedger } from './features/catalog/stock-ledger';
import { installContent, installOrdinaryPages } from './features/content/content';
import { installFiles } from './features/files/files';
import { ensureFirstAdmin, type FirstAdmin } from './features/identity/accounts';
import { installIdentity } from './features/identity/identity';
import { installMailOutbox } from './features/messages/mail-outbox';
import { installMessages } from './features/messages/messages';
import { installNotifications } from './features/messages/notifications';
import { installNewsletter } from './features/newsletter/newsletter';
import { installOffline } from './features/offline/offline';
import { installPrivacy } from './features/privacy/privacy';
import { installProduction } from './features/production/production';
import { installShopAccounts } from './features/sales/accounts/accounts';
import { installAffiliates } from './features/sales/affiliates/affiliates';
import { installFavorites } from './features/sales/favorites';
import { installOrders } from './features/sales/orders/orders';
import { installPayments } from './features/sales/payments/payments';
import { installPriceRequests } from './features/sales/price-requests/price-requests';
import { installSales } from './features/sales/sales';
import { installVouchers } from './features/sales/vouchers/vouchers';
import { installSettings } from './features/settings/settings';
import { installSetup } from './features/settings/setup';
import { installSocial } from './features/social/social';
import { installSports } from './features/sports/sports';
import { installImports } from './features/imports/imports';
import { installMonitoring } from './operating/monitoring';
import { acceptFollowers } from './platform/cluster/accept-followers';
import { Lease } from './platform/cluster/lease';
import { listen, type Listener } from './platform/http/listener';
import { createWebApp } from './platform/http/web-app';
import { createPlatform, type Platform } from './platform/platform';
import type { Settings } from './platform/settings';
import { openStore, type Store } from './platform/store/store';

export interface RunningServer {
  url: string;
  platform: Platform;
  /** Set if this start created the first admin. */
  firstAdmin: FirstAdmin | undefined;
  stop(): Promise<void>;
}

export interface Surroundings {
  clock?: Clock;
  openStore?: (settings: Settings) => Promise<Store>;
  /** Of a follower that becomes the primary. */
  listener?: Listener;
  /** The server cannot go on, and should be stopped. */
  onFatal?: ((error: unknown) => void) | undefined;
}

export async function installFeatures(platform: Platform): Promise<void> {
  await installMonitoring(platform);
  await installContent(platform);
  await installIdentity(platform);
  installShopAccounts(platform);
  installSetup(platform);
  installAnalytics(platform);
  installAffiliates(platform);
  await installSettings(platform);
  await installMailOutbox(platform);
  installNotifications(platform);
  installFiles(platform);
  installPrivacy(platform);
  installCatalog(platform);
  installFavorites(platform);
  installPriceRequests(platform);
  installSales(platform);
  installAccounting(platform);
  await installMessages(platform);
  installDocumentMail(platform);
  installMasterData(platform);
  installStockLedger(platform);
  installPayments(platform);
  await installOrders(platform);
  installVouchers(platform);
  await installBooks(platform);
  installBank(platform);
  await installReminders(platform);
  installEinvoices(platform);
  await installBackup(platform);
  installImports(platform);
  await installNewsletter(platform);
  await installBooking(platform);
  installSocial(platform);
  await installBugs(platform);
  installSports(platform);
  installOffline(platform, [installDeviceSeries(platform), installProduction(platform)]);
  await installApi(platform);
  installOrdinaryPages(platform);
}

export async function startServer(settings: Settings, surroundings: Surroundings = {}): Promise<RunningServer> {
  const listener = surroundings.listener ?? (await listen(settings));
  let store: Store | undefined;
  let lease: Lease | undefined;
  let platform: Platform | undefined;
  const stop = async (): Promise<void> => {
    platform?.stopping.emit();
    await listener.close();
    await platform?.jobs.stop();
    await lease?.release();
    await store?.close();
  };

  try {
    store = await (surroundings.openStore ?? openStore)(settings);
    if (settings.couchUrl) lease = await Lease.take(store, settings.dataDir);
    if (surroundings.onFatal) lease?.lost.subscribe(surroundings.onFatal);
    platform = await createPlatform(settings, listener.url, store, registry, surroundings.clock ?? systemClock);
    await installFeatures(platform);
    for (const finish of platform.openSteps) await finish();
    if (settings.demo) await (await import('./demo/demo')).loadDemo(platform);
    const firstAdmin = await ensureFirstAdmin(platform);
    await platform.jobs.start();
    const app = createWebApp(platform);
    listener.serve(lease ? acceptFollowers(platform, lease.key, app) : app);
    return { url: listener.url, platform, firstAdmin, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
