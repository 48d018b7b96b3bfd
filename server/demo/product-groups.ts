import type { ProductGroup } from '@presshaus/shared/features/catalog/product-group';
import { demoPicture, type DemoPictureName } from './files';
import { demoId } from './step';

type GroupRow = [
  title: string,
  title_en: string,
  picture: DemoPictureName,
  words: string,
  words_en: string,
  parent?: string,
];

// prettier-ignore
const GROUPS = {
  white: ['Weißwein', 'White wine', 'vineyard', 'Vom leichten Sommerwein bis zur großen Lage.', 'From a light summer wine to the great single vineyard.'],
  veltliner: ['Veltliner', 'Veltliner', 'loess', 'Grün und Rot: die beiden Sorten, für die der Löss gemacht ist.', 'Grüner and Roter: the two grapes that loess was made for.', 'white'],
  vineyards: ['Riedenweine', 'Single vineyards', 'wagram', 'Jeder aus einem einzigen Weingarten, mit Zeit im Fass.', 'Each from one vineyard, with time in the barrel.', 'white'],
  red: ['Rotwein und Rosé', 'Red and rosé', 'barrels', 'Kühle Frucht und feines Tannin.', 'Cool fruit and fine tannin.'],
  festive: ['Sekt und Süßwein', 'Sparkling and sweet', 'cellar', 'Für den Anfang und das Ende eines Abends.', 'For the start of an evening, and its end.'],
  gifts: ['Geschenke und mehr', 'Gifts and more', 'tasting', 'Kartons zum Selberfüllen, Gläser und Saft.', 'Cartons to fill yourself, glasses and juice.'],
  pantry: ['Zubehör und Saft', 'Accessories and juice', 'harvest', 'Was neben dem Wein auf den Tisch gehört.', 'What belongs on the table beside the wine.', 'gifts'],
} satisfies Record<string, GroupRow>;

// prettier-ignore
const COLORS = {
  white: ['Strohgelb', 'Straw', '#e6d98a'],
  gold: ['Goldgelb', 'Gold', '#d9a93c'],
  rose: ['Lachsrosa', 'Salmon pink', '#eda08f'],
  red: ['Rubinrot', 'Ruby', '#7a1f33'],
};

export type DemoGroupName = keyof typeof GROUPS;
export const demoGroup = (name: DemoGroupName): string => demoId('product-group', name);
export const demoColor = (name: keyof typeof COLORS): string => demoId('color', name);

export const DEMO_GROUPS = Object.entries<GroupRow>(GROUPS).map(
  ([name, [title, title_en, picture, description, description_en, parent]], order): [string, Partial<ProductGroup>] => [
    demoGroup(name as DemoGroupName),
    {
      ...{ title, title_en, description, description_en, order },
      media: { images: [demoPicture(picture)] },
      product_groups: parent ? [demoGroup(parent as DemoGroupName)] : [],
    },
  ],
);

export const DEMO_COLORS = Object.entries(COLORS).map(([name, [title, title_en, color_id]]): [string, object] => [
  demoColor(name as keyof typeof COLORS),
  { title, title_en, color_id },
]);
