// What the shop's pages are given.
import type { Text } from '../../kernel/labels';
import type { Cents } from '../../kernel/money';
import type { FileLink, Link, SitePicture } from '../content/views';
import type { Offer } from './offer';

export interface Facet {
  /** Its name in the address. */
  name: string;
  label: string;
  chosen: string;
  choices: { code: string; name: string }[];
}

export interface GroupTile extends Link {
  picture: SitePicture | undefined;
}

export interface ListView {
  /** Empty for the whole shop. */
  title: string;
  description: string;
  path: string;
  /** The way up, from the shop on. */
  trail: Link[];
  groups: GroupTile[];
  specials: Offer[];
  query: string;
  sort: string;
  inStockOnly: boolean;
  facets: Facet[];
  isFiltered: boolean;
  offers: Offer[];
  count: number;
  previous: string | undefined;
  next: string | undefined;
}

export interface Swatch {
  title: string;
  color: string;
  picture: SitePicture | undefined;
}

export interface ProductView {
  offer: Offer;
  /** Of the product, where the offer is one of its variants. */
  title: string;
  description: string;
  trail: Link[];
  variants: (Link & Pick<Offer, 'id' | 'soldOut'>)[];
  pictures: SitePicture[];
  bulk: { from: number; price: Cents }[];
  shipsIn: Text | undefined;
  facts: [Text, string][];
  nutrition: [Text, string][];
  colors: Swatch[];
  files: FileLink[];
  /** What can go into a carton. */
  bottles: Offer[];
  customizations: { name: string; label: string; maxLength: number; required: boolean }[];
}
