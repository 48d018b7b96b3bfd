import type { ELabel } from '@presshaus/shared/features/catalog/e-label';
import { winePdfLabels } from '@presshaus/shared/features/catalog/pdf/labels';
import { ingredientsOf, nutritionFacts, wineFacts, type Fact } from '@presshaus/shared/features/catalog/wine-facts';
import { eLabelLabels, nutritionLabels, wineFactLabels } from '@presshaus/shared/features/catalog/wine-labels';
import { winePaths } from '@presshaus/shared/features/catalog/wine-paths';
import type { Config } from '@presshaus/shared/features/settings/config';
import type { Language, Text } from '@presshaus/shared/kernel/labels';

const STYLE = `
body { margin: 0 auto; max-width: 34rem; padding: 1rem 1.25rem 3rem; font: 1rem/1.5 system-ui, sans-serif; color: #231f20; background: #fff; overflow-wrap: break-word }
nav { text-align: end }
a { color: inherit; display: inline-block; padding: .5rem 0 }
h1 { font: 600 1.75rem/1.2 Georgia, serif; margin: .5rem 0 }
h2 { font-size: 1.125rem; margin: 2rem 0 .5rem }
p { margin: .5rem 0 }
table { border-collapse: collapse; width: 100% }
th, td { border-top: 1px solid #ddd6d8; padding: .5rem 0; vertical-align: top }
th { color: #5c5557; font-weight: 400; padding-right: 1rem; text-align: start }
td { text-align: end }
.part { padding-left: 1rem }`;

/** The law wants these to stand out from the other ingredients. */
const ALLERGENS =
  /(?<!\p{L})(\p{L}*sul(?:f|ph)ite?s?|schwefeldioxid|sul(?:f|ph)ur dioxide|(?:hühner)?ei(?:er|klar|weiß|albumin|protein)?|eggs?|albumin|lysozyme?|mil[ck]h?\p{L}*?(?:protein|eiweiß)|milch|milk|[ck]asein)(?!\p{L})/giu;

const escaped = (words: string): string => words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function page(language: Language, title: string, body: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>${body}</body>
</html>`;
}

function table(heading: Text, facts: Fact[], language: Language): string {
  if (facts.length === 0) return '';
  const parts: Text[] = [nutritionLabels.saturates, nutritionLabels.sugars];
  const rows = facts.map(
    ([label, value]) =>
      `<tr><th scope="row"${parts.includes(label) ? ' class="part"' : ''}>${label[language]}</th><td>${escaped(value)}</td></tr>`,
  );
  return `<h2>${heading[language]}</h2><table>${rows.join('')}</table>`;
}

/** Nothing but the declaration: no script, no price, and no link to the shop. */
export function eLabelPage({ product, title, wine }: ELabel, { shop, demo }: Config, language: Language): string {
  const other = language === 'de' ? 'en' : 'de';
  const facts = wineFacts(wine, shop.info, language);
  const apart: Text[] = [wineFactLabels.ingredients, wineFactLabels.allergens];
  const allergens = facts.find(([label]) => label === wineFactLabels.allergens)?.[1];
  const ingredients = escaped(ingredientsOf(wine, language)).replace(ALLERGENS, '<strong>$1</strong>');
  const body = [
    `<nav><a href="${winePaths.eLabel(product)}/${other}" lang="${other}">${eLabelLabels.language[other]}</a></nav>`,
    `<main><h1>${escaped(title)}</h1>`,
    demo && `<p>${winePdfLabels.demo[language]}</p>`,
    (ingredients || allergens) && `<h2>${wineFactLabels.ingredients[language]}</h2>`,
    ingredients && `<p>${ingredients}</p>`,
    allergens && `<p><strong>${allergens}</strong></p>`,
    table(nutritionLabels.heading, nutritionFacts(wine, language), language),
    table(
      winePdfLabels.details,
      facts.filter(([label]) => !apart.includes(label)),
      language,
    ),
    '</main>',
  ];
  return page(language, title, body.filter(Boolean).join('\n'));
}

export function unknownLabelPage(language: Language): string {
  const title = eLabelLabels.unknown[language];
  return page(language, title, `<main><h1>${title}</h1><p>${eLabelLabels.checkAddress[language]}</p></main>`);
}
