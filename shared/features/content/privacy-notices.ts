import { text } from '../../kernel/labels';
import type { ShopSettings } from '../settings/config';
import type { SiteSettings } from './site-settings';
import type { Section } from './starter-pages';
import { privacySections as sections } from './starter-texts';
import { thirdParties, thirdPartyNames, type ThirdParty } from './third-parties';
import { videoOrigins } from './video';

export const servicesOf = ({ privacy }: SiteSettings): ThirdParty[] => thirdParties.filter((name) => privacy[name]);

/** The only origin that the service is loaded from. */
export function originOfService(name: ThirdParty, { map }: SiteSettings): string {
  return name === 'maps' ? map.tile_url.split('/', 3).join('/') : videoOrigins[name];
}

/** Says what the site does with the present settings, and nothing else. */
export function privacyNotices(settings: SiteSettings, { info, enabled }: ShopSettings): Section[] {
  const { hosting, contact_form } = settings.privacy;
  const services = servicesOf(settings);
  const business = [info.title, info.address, `${info.zip} ${info.city}`.trim(), info.email].filter(Boolean);
  return [
    business.length > 0 && { ...sections.controller, body: sections.controller.body(business.join(', ')) },
    sections.visit,
    hosting.trim() !== '' && { title: sections.hosting, body: text(hosting, hosting) },
    sections.cookies,
    enabled && sections.shop,
    contact_form && sections.contact_form,
    services.length > 0 && sections.consent,
    ...services.map((name) => ({
      title: thirdPartyNames[name],
      body: sections.service(originOfService(name, settings).replace('https://', '')),
    })),
    sections.rights,
  ].filter((section) => section !== false);
}
