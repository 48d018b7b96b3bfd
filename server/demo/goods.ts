// Invented wines from invented vineyards.
import type { wineStyles } from '@presshaus/shared/features/catalog/wine';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { Product } from '@presshaus/shared/features/catalog/product';
import { IN_ENGLISH } from './goods-in-english';
import { demoGroup } from './product-groups';
import { placed, wineOf } from './wines';

export type ProductInput = Pick<Product, 'title' | 'subtitle' | 'price'> & Partial<Product>;

interface Wine {
  title: string;
  subtitle: string;
  description: string;
  price: Cents;
  style: (typeof wineStyles)[number];
  /** Years since the harvest. */
  age: number;
  alcohol: number;
  volume_ml?: number;
}

export const SOLD_OUT = 'Eiswein vom Roten Veltliner';

type WineRow = [
  title: string,
  subtitle: string,
  price: Cents,
  age: number,
  alcohol: number,
  description: string,
  volume_ml?: number,
];

function ofStyle(style: Wine['style'], rows: WineRow[]): Wine[] {
  return rows.map(([title, subtitle, price, age, alcohol, description, volume_ml]) => ({
    title,
    subtitle,
    price,
    age,
    alcohol,
    description,
    volume_ml,
    style,
  }));
}

// prettier-ignore
const WINES = [
  ...ofStyle('white', [
    ['Grüner Veltliner Löss', 'Trocken, saftig, pfeffrig', 990, 1, 12.5,
      'Unser Wein für jeden Tag: gelber Apfel, weißer Pfeffer und der weiche Schmelz, den nur der Löss gibt. Zum Backhendl und zur Jause.'],
    ['Grüner Veltliner Federleicht', 'Trocken, leicht, frisch', 790, 1, 11,
      'Früh gelesen und kühl vergoren. Limette, grüner Apfel und so wenig Gewicht, dass der Nachmittag lang werden darf.'],
    ['Grüner Veltliner Ried Musterberg', 'Trocken, dicht, würzig', 1650, 2, 13,
      'Von der Südterrasse hinter dem Presshaus. Reife Birne, Tabak und Wiesenkräuter, ein Jahr auf der Feinhefe im großen Akazienfass.'],
    ['Grüner Veltliner Alte Reben', 'Trocken, kraftvoll, lagerfähig', 2400, 3, 13.5,
      'Sechzig Jahre alte Stöcke tragen wenig, aber das mit Nachdruck: Quitte, Honigmelone und ein langes, salziges Ende.'],
    ['Roter Veltliner Terrassen', 'Trocken, mild, nussig', 1190, 1, 12.5,
      'Trotz des Namens ein Weißwein, und die alte Liebe des Wagrams. Mandarine, Mandel und eine sanfte Säure.'],
    ['Roter Veltliner Ried Fabelgrund', 'Trocken, cremig, tief', 2150, 2, 13.5,
      'Spät und in drei Durchgängen gelesen. Orangenschale, Biskuit und Blütenhonig; im großen Glas zeigt er am meisten.'],
    ['Riesling vom Schotter', 'Trocken, klar, rassig', 1290, 1, 12.5,
      'Wo der Löss dünn wird, wurzelt er im alten Donauschotter. Weingartenpfirsich, Zitronenmelisse und viel Zug.'],
    ['Riesling Ried Märchenleiten', 'Trocken, fein, mineralisch', 2290, 2, 13,
      'Unsere höchste und kühlste Lage. Marille, nasser Stein und eine Säure, die ihn zehn Jahre trägt.'],
    ['Weißburgunder', 'Trocken, rund, elegant', 1090, 1, 13,
      'Leise im Duft, verlässlich bei Tisch: Birne, Haselnuss und frisches Weißbrot. Passt zu Spargel und Forelle.'],
    ['Chardonnay Reserve', 'Trocken, im kleinen Fass gereift', 1890, 2, 13.5,
      'In gebrauchter Eiche vergoren, damit das Holz stützt und nicht spricht. Gelbe Frucht, Brioche und Salzzitrone.'],
    ['Gelber Muskateller', 'Trocken, duftig, leicht', 1050, 1, 11.5,
      'Holunderblüte und frische Traube in der Nase, am Gaumen knochentrocken. Der erste Schluck, wenn Gäste kommen.'],
    ['Sauvignon Blanc', 'Trocken, lebhaft, kräuterwürzig', 1250, 1, 12.5,
      'Stachelbeere, Cassisblatt und gelber Paprika, in den kühlen Morgenstunden gelesen. Gut zu Ziegenkäse.'],
    ['Gemischter Satz', 'Trocken, sieben Sorten, ein Weingarten', 950, 1, 12,
      'Gemeinsam gewachsen, gelesen und gepresst, wie es früher überall war. Jedes Jahr ein wenig anders, immer süffig.'],
    ['Grüner Veltliner Ried Musterberg Magnum', 'Trocken, für die große Tafel', 3600, 3, 13,
      'In der großen Flasche reift unser Lagenwein langsamer und schöner. Jedes Jahr füllen wir nur ein Fass davon.', 1500],
  ]),
  ...ofStyle('rose', [
    ['Rosé vom Zweigelt', 'Trocken, beerig, sommerlich', 890, 1, 11.5,
      'Drei Stunden auf der Schale reichen für die Farbe. Walderdbeere und Ribisel, am besten gut gekühlt im Garten.'],
  ]),
  ...ofStyle('red', [
    ['Zweigelt Klassik', 'Trocken, fruchtig, weich', 990, 2, 13,
      'Weichsel, ein Hauch Zimt und samtiges Tannin aus dem großen Holzfass. Im Sommer gern leicht gekühlt.'],
    ['Zweigelt Reserve', 'Trocken, dunkel, füllig', 1790, 3, 14,
      'Achtzehn Monate im kleinen Fass. Herzkirsche, Zwetschke und Bitterschokolade; der Wein zum Sonntagsbraten.'],
    ['St. Laurent', 'Trocken, würzig, kühl', 1450, 2, 12.5,
      'Im Weingarten eine Diva, im Glas die Mühe wert: Brombeere, Waldboden und feine Säure. Zu Ente und Pilzen.'],
    ['Blauburgunder Ried Fabelgrund', 'Trocken, seidig, vielschichtig', 2600, 3, 13,
      'Zu einem Drittel mit ganzen Trauben vergoren und unfiltriert gefüllt. Himbeere, Hagebutte und Herbstlaub.'],
    ['Cuvée Kellergasse', 'Trocken, Zweigelt und Merlot', 1990, 3, 14,
      'Die besten roten Fässer des Jahres, nach zwei Wintern vereint. Dunkle Beeren, Lorbeer und ein fester Kern.'],
  ]),
  ...ofStyle('sparkling', [
    ['Sekt Brut vom Veltliner', 'Flaschengärung, zwei Jahre auf der Hefe', 1950, 3, 12,
      'Von Hand gerüttelt in der kältesten Röhre unseres Kellers. Feine Perlen, Apfel und Butterkeks.'],
    ['Pet Nat Rosé', 'Naturtrüb, trocken, ungestüm', 1490, 1, 11.5,
      'Noch gärend in die Flasche gefüllt. Rhabarber, rosa Grapefruit und etwas Hefe. Kalt und behutsam öffnen.'],
  ]),
  ...ofStyle('sweet', [
    ['Traminer Beerenauslese', 'Süß, üppig, blumig', 1850, 3, 10.5,
      'Beere für Beere im Novembernebel gelesen. Rose, Litschi und Dörrmarille; zu Blauschimmelkäse oder statt der Nachspeise.', 375],
    [SOLD_OUT, 'Süß, klar, selten', 2900, 4, 9.5,
      'Bei minus neun Grad vor Sonnenaufgang gelesen und gefroren gepresst. Bratapfel, Honig und eine funkelnde Säure.', 375],
  ]),
];

// prettier-ignore
const OTHER_GOODS: ProductInput[] = [
  { title: 'Weingläser, 6 Stück', subtitle: 'Für Weiß und Rot', price: 4200, shipping_data: { weight: 1400 },
    description: 'Das dünnwandige Glas, aus dem wir selbst verkosten. Es verträgt den Geschirrspüler.' },
  { title: 'Kellnermesser', subtitle: 'Mit Griff aus Rebholz', price: 1800, shipping_data: { weight: 150 },
    description: 'Doppelhebel, Kapselschneider und ein Griff aus unseren gerodeten Stöcken. Keines gleicht dem anderen.' },
  { title: 'Traubensaft naturtrüb', subtitle: 'Alkoholfrei, 1 Liter', price: 450, shipping_data: { weight: 1600 },
    description: 'Veltliner und Muskateller, frisch gepresst und schonend erhitzt. Pur oder mit Soda gespritzt.' },
];

/** In the order of the shop, with vintages that suit the given year. */
export function goodsOf(year: number): ProductInput[] {
  const wines = WINES.map(({ style, age, alcohol, volume_ml = 750, ...rest }) => ({
    ...rest,
    ...placed(rest.title, style),
    ...IN_ENGLISH[rest.title],
    shipping_data: { weight: Math.round(volume_ml * 1.7) },
    wine: wineOf(rest.title, { style, alcohol, volume_ml, vintage: year - age }),
  }));
  const others = OTHER_GOODS.map((good) => ({
    ...good,
    ...IN_ENGLISH[good.title],
    vat_groups: ['standard'],
    product_groups: [demoGroup('pantry')],
  }));
  return [...wines, ...others].map((good, order) => ({ ...good, order }));
}

export const GOODS_COUNT = WINES.length + OTHER_GOODS.length;
