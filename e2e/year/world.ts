import { expect, type Browser, type BrowserContextOptions } from '@playwright/test';
import { MailServer } from '../../server/testing/mail-server';
import { StripeServer } from '../../server/testing/stripe-server';
import { expectSync, type Device } from '../support/back-office';
import { Cable } from '../support/cable';
import { ServerProcess } from '../support/server-process';
import { shiftClock } from './shifted-clock.mjs';

const SHIFTED_CLOCK = new URL('shifted-clock.mjs', import.meta.url).href;

/** An empty install with its mail server, Stripe and browsers, all on one clock that can be moved on. */
export class World {
  server!: ServerProcess;
  smtp!: MailServer;
  stripe!: StripeServer;
  /** The owner's computer. */
  office!: Device;
  private shift = 0;
  private readonly devices = new Set<Device>();
  private readonly servers: ServerProcess[] = [];

  private constructor(private readonly browser: Browser) {}

  static async start(browser: Browser, time: string): Promise<World> {
    const world = new World(browser);
    world.shift = Date.parse(time) - Date.now();
    world.smtp = await MailServer.start();
    world.stripe = await StripeServer.start(() => new Date(Date.now() + world.shift).toISOString());
    world.stripe.sendEventsTo(() => world.server.url);
    await world.install();
    world.office = await world.open();
    return world;
  }

  /** A new machine, which takes the place of the one before. It knows where Stripe is, and nothing else. */
  async install(): Promise<void> {
    const env = {
      PRESSHAUS_ADMIN_EMAIL: undefined,
      PRESSHAUS_ADMIN_PASSWORD: undefined,
      PRESSHAUS_SERVICE_WORKER: 'off',
      STRIPE_API_BASE: this.stripe.url,
      NODE_OPTIONS: `--import=${SHIFTED_CLOCK}`,
      CLOCK_SHIFT: String(this.shift),
    };
    this.server = await ServerProcess.start({ env });
    this.servers.push(this.server);
  }

  /** A browser with its own storage and cable. */
  async open(options: BrowserContextOptions = {}): Promise<Device> {
    const cable = await Cable.to(this.server.url);
    const context = await this.browser.newContext({ ...options, baseURL: cable.url });
    await context.addInitScript(shiftClock, this.shift);
    const device = { page: await context.newPage(), cable };
    this.devices.add(device);
    return device;
  }

  async close(device: Device): Promise<void> {
    this.devices.delete(device);
    await device.page.context().close();
    await device.cable.close();
  }

  /** Everything is switched off, and on again at that time. */
  async passTo(time: string): Promise<void> {
    const { page } = this.office;
    await expectSync(page, 'synced');
    await page.goto('about:blank');
    await this.server.stop();
    this.shift = Date.parse(time) - Date.now();
    this.server.env.CLOCK_SHIFT = String(this.shift);
    await this.server.launch();
    await page.context().addInitScript(shiftClock, this.shift);
    await page.goto('/admincenter');
  }

  /** Waits for it. */
  async mail(to: string, subject: string): Promise<MailServer['received'][number]> {
    const find = () =>
      this.smtp.received.find((mail) => mail.recipients.includes(to) && mail.subject.includes(subject));
    await expect.poll(find, { message: `a mail to ${to} about ${subject}` }).toBeDefined();
    return find();
  }

  async stop(): Promise<void> {
    for (const device of this.devices) await this.close(device);
    for (const server of this.servers) await server.dispose();
    this.stripe.stop();
    await this.smtp.stop();
  }
}
