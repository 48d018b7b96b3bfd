// What search engines are told, in the vocabulary of schema.org.
import type { SiteEvent } from '@presshaus/shared/features/content/event';
import type { Site, Story } from '@presshaus/shared/features/content/views';

type Whole = (path: string) => string;

function addressData({ seller }: Site): object {
  return {
    '@type': 'PostalAddress',
    streetAddress: seller.address,
    postalCode: seller.zip,
    addressLocality: seller.city,
    addressCountry: seller.country.toUpperCase(),
  };
}

const ownerData = (site: Site, whole: Whole): object => ({ '@type': 'Organization', name: site.name, url: whole('/') });

export function wineryData(site: Site, whole: Whole): object {
  return {
    ...ownerData(site, whole),
    '@type': 'Winery',
    address: addressData(site),
    email: site.seller.email || undefined,
    telephone: site.seller.phone || undefined,
    logo: site.logo && whole(site.logo.src),
  };
}

export function articleData(site: Site, story: Story, whole: Whole): object {
  return {
    '@type': 'NewsArticle',
    headline: story.title,
    datePublished: story.dateTime,
    image: story.picture && whole(story.picture.src),
    author: ownerData(site, whole),
  };
}

export function eventData(site: Site, story: Story, event: SiteEvent, whole: Whole): object {
  return {
    '@type': 'Event',
    name: story.title,
    description: story.summary,
    startDate: event.start,
    endDate: event.end,
    eventStatus: `https://schema.org/${event.cancelled ? 'EventCancelled' : 'EventScheduled'}`,
    location: { '@type': 'Place', name: event.location || site.name, address: event.location || addressData(site) },
    image: story.picture && whole(story.picture.src),
    organizer: ownerData(site, whole),
  };
}
