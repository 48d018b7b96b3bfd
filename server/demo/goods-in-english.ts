// prettier-ignore
const WORDS: [title: string, subtitle: string, description: string][] = [
  ['Grüner Veltliner Löss', 'Dry, juicy, peppery', 'Our everyday wine: yellow apple, white pepper and the soft texture that only loess gives. For fried chicken and cold suppers.'],
  ['Grüner Veltliner Federleicht', 'Dry, light, fresh', 'Picked early and fermented cool. Lime, green apple, and so little weight that the afternoon may run long.'],
  ['Grüner Veltliner Ried Musterberg', 'Dry, dense, spicy', 'From the south terrace behind the press house. Ripe pear, tobacco and meadow herbs, after a year on its lees in acacia.'],
  ['Grüner Veltliner Alte Reben', 'Dry, powerful, for keeping', 'Sixty-year-old vines bear little, but with emphasis: quince, melon and a long, salty finish.'],
  ['Roter Veltliner Terrassen', 'Dry, mild, nutty', 'A white wine despite its name, and the Wagram’s old love. Mandarin, almond and a gentle acidity.'],
  ['Roter Veltliner Ried Fabelgrund', 'Dry, creamy, deep', 'Picked late, in three passes. Orange peel, sponge cake and honey; it shows most in a large glass.'],
  ['Riesling vom Schotter', 'Dry, clear, racy', 'Where the loess thins out, it roots in old Danube gravel. Vineyard peach, lemon balm and plenty of drive.'],
  ['Riesling Ried Märchenleiten', 'Dry, fine, mineral', 'Our highest and coolest site. Apricot, wet stone and an acidity that carries it for ten years.'],
  ['Weißburgunder', 'Dry, round, elegant', 'Quiet on the nose, dependable at table: pear, hazelnut and fresh bread. It suits asparagus and trout.'],
  ['Chardonnay Reserve', 'Dry, matured in small barrels', 'Fermented in used oak, which supports it and keeps quiet. Yellow fruit, brioche and preserved lemon.'],
  ['Gelber Muskateller', 'Dry, fragrant, light', 'Elderflower and fresh grapes on the nose, bone dry on the palate. The first sip when guests arrive.'],
  ['Sauvignon Blanc', 'Dry, lively, herbal', 'Gooseberry, blackcurrant leaf and yellow pepper, picked in the cool of the morning. Good with goat’s cheese.'],
  ['Gemischter Satz', 'Dry, seven grapes, one vineyard', 'Grown, picked and pressed together, as was once the rule. A little different each year, and always easy to drink.'],
  ['Grüner Veltliner Ried Musterberg Magnum', 'Dry, for the long table', 'In the large bottle our vineyard wine ages more slowly and more beautifully. We fill one barrel of it a year.'],
  ['Rosé vom Zweigelt', 'Dry, berried, summery', 'Three hours on the skins are enough for its colour. Wild strawberry and redcurrant, best well chilled in the garden.'],
  ['Zweigelt Klassik', 'Dry, fruity, soft', 'Sour cherry, a hint of cinnamon and velvety tannin from the large cask. Chill it lightly in summer.'],
  ['Zweigelt Reserve', 'Dry, dark, full', 'Eighteen months in small barrels. Black cherry, plum and dark chocolate: the wine for the Sunday roast.'],
  ['St. Laurent', 'Dry, spicy, cool', 'A diva in the vineyard, worth the trouble in the glass: blackberry, forest floor and fine acidity. For duck and mushrooms.'],
  ['Blauburgunder Ried Fabelgrund', 'Dry, silky, layered', 'A third was fermented as whole bunches, and it is bottled unfiltered. Raspberry, rose hip and autumn leaves.'],
  ['Cuvée Kellergasse', 'Dry, Zweigelt and Merlot', 'The year’s best red barrels, blended after two winters. Dark berries, bay leaf and a firm core.'],
  ['Sekt Brut vom Veltliner', 'Bottle-fermented, two years on the lees', 'Riddled by hand in the coldest vault of our cellar. Fine bubbles, apple and butter biscuit.'],
  ['Pet Nat Rosé', 'Cloudy, dry, unruly', 'Bottled while still fermenting. Rhubarb, pink grapefruit and a little yeast. Open it cold, and with care.'],
  ['Traminer Beerenauslese', 'Sweet, lush, floral', 'Picked berry by berry in the November fog. Rose, lychee and dried apricot; with blue cheese, or in place of dessert.'],
  ['Eiswein vom Roten Veltliner', 'Sweet, clear, rare', 'Picked before sunrise at minus nine, and pressed frozen. Baked apple, honey and a sparkling acidity.'],
  ['Weingläser, 6 Stück', 'Six glasses, for white and red', 'The thin-walled glass that we taste from ourselves. It can go in the dishwasher.'],
  ['Kellnermesser', 'A corkscrew with a vine-wood handle', 'Double lever, foil cutter and a handle from our own old vines. No two are alike.'],
  ['Traubensaft naturtrüb', 'Grape juice, alcohol-free, 1 litre', 'Veltliner and Muskateller, freshly pressed and gently heated. Neat, or with soda.'],
];

/** By German title. */
export const IN_ENGLISH = Object.fromEntries(
  WORDS.map(([title, subtitle_en, description_en]) => [title, { subtitle_en, description_en }]),
);
