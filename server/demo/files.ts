import { download } from '@presshaus/shared/features/files/download';
import { gallery } from '@presshaus/shared/features/files/gallery';
import { SVG } from '@presshaus/shared/features/files/picture';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Day } from '@presshaus/shared/kernel/dates';
import { text, type Text } from '@presshaus/shared/kernel/labels';
import { contentsOf } from '../features/files/contents';
import type { Platform } from '../platform/platform';
import type { Drawing } from './pictures/drawing';
import { barrels, cellar, harvest, tasting } from './pictures/interiors';
import { loess, pressHouse, vineyard, wagram } from './pictures/landscapes';
import { firstPortrait, secondPortrait, thirdPortrait } from './pictures/portraits';
import { daysAgo, demoId, type Step } from './step';

interface DemoPicture {
  draw: () => Drawing;
  file: string;
  tag: string;
  description: Text;
  /** Those that have one are in the gallery. */
  caption?: Text;
}

const pictures = {
  wagram: {
    draw: wagram,
    file: 'Wagram im Herbst',
    tag: 'Landschaft',
    description: text(
      'Herbstliche Weinterrassen über einem Dorf, dahinter die Donau',
      'Autumn vine terraces above a village, with the Danube beyond',
    ),
    caption: text('Der Wagram im Oktober', 'The Wagram in October'),
  },
  vineyard: {
    draw: vineyard,
    file: 'Weingarten',
    tag: 'Landschaft',
    description: text('Rebzeilen laufen auf ein weißes Haus zu', 'Rows of vines run toward a white house'),
    caption: text('Ein Junimorgen im Weingarten', 'A June morning in the vineyard'),
  },
  loess: {
    draw: loess,
    file: 'Lösswand',
    tag: 'Landschaft',
    description: text(
      'Eine gelbe Lösswand mit Kellertür, darüber Reben',
      'A yellow loess cliff with a cellar door, and vines on top',
    ),
    caption: text('Löss, viele Meter tief', 'Loess, many metres deep'),
  },
  harvest: {
    draw: harvest,
    file: 'Lese',
    tag: 'Wein',
    description: text('Grüne, blaue und rote Trauben an der Rebe', 'Green, blue and red grapes on the vine'),
    caption: text('Kurz vor der Lese', 'Just before the harvest'),
  },
  'press-house': {
    draw: pressHouse,
    file: 'Presshaus',
    tag: 'Keller',
    description: text('Vier Presshäuser in einer Kellergasse', 'Four press houses in a cellar lane'),
    caption: text('Unser Presshaus in der Kellergasse', 'Our press house in the cellar lane'),
  },
  cellar: {
    draw: cellar,
    file: 'Kellerröhre',
    tag: 'Keller',
    description: text('Ein Ziegelgewölbe mit Fässern an beiden Seiten', 'A brick vault with barrels on both sides'),
    caption: text('Die alte Kellerröhre', 'The old cellar vault'),
  },
  barrels: {
    draw: barrels,
    file: 'Fässer',
    tag: 'Keller',
    description: text('Gestapelte Eichenfässer im Kerzenlicht', 'Stacked oak barrels by candlelight'),
    caption: text('Hier reift die Reserve', 'Where the reserve matures'),
  },
  tasting: {
    draw: tasting,
    file: 'Verkostung',
    tag: 'Wein',
    description: text(
      'Eine Flasche und drei Gläser Wein vor einem Bogenfenster',
      'A bottle and three glasses of wine before an arched window',
    ),
    caption: text('Verkostung mit Aussicht', 'A tasting with a view'),
  },
  'portrait-1': {
    draw: firstPortrait,
    file: 'Porträt 1',
    tag: 'Familie',
    description: text('Gezeichnetes Porträt mit Haarknoten', 'A drawn portrait with a bun'),
  },
  'portrait-2': {
    draw: secondPortrait,
    file: 'Porträt 2',
    tag: 'Familie',
    description: text('Gezeichnetes Porträt mit Strohhut und Bart', 'A drawn portrait with a straw hat and a beard'),
  },
  'portrait-3': {
    draw: thirdPortrait,
    file: 'Porträt 3',
    tag: 'Familie',
    description: text('Gezeichnetes Porträt mit langem Haar', 'A drawn portrait with long hair'),
  },
} satisfies Record<string, DemoPicture>;

export type DemoPictureName = keyof typeof pictures;

export const demoPicture = (name: DemoPictureName): string => demoId('picture', name);
export const DEMO_GALLERY = demoId('gallery', 'year');
export const DEMO_DOWNLOAD = demoId('download', 'information');
const PROFILE = demoId('file', 'profile');

const PROFILE_TEXT = `Weingut Musterberg (erfunden, nur zur Vorführung / invented, for the demo only)

Ein Familienbetrieb am Wagram. Auf tiefem Löss wachsen Grüner und Roter Veltliner, Riesling und Zweigelt.
A family estate on the Wagram. Grüner and Roter Veltliner, Riesling and Zweigelt grow on deep loess.
`;

/** The pictures are stored as drawings, so that the start renders none. */
export function fileSteps(platform: Platform, today: Day): Step[] {
  const writer = platform.records.step();
  const entries = Object.entries(pictures) as [DemoPictureName, DemoPicture][];
  const addFile = async (id: string, words: string, fields: Partial<StoredFile>): Promise<void> => {
    const content = Buffer.from(words);
    const hash = await contentsOf(platform).put(content);
    await writer.ensure(storedFile, { ...fields, hash, size: content.length }, id);
  };
  const addPicture = ([name, { draw, file, tag, description }]: [DemoPictureName, DemoPicture]): Promise<void> => {
    const { svg, ...size } = draw();
    const words = { name: `${file}.svg`, tags: [tag], description: description.de, description_en: description.en };
    return addFile(demoPicture(name), svg, { ...words, ...size, mime_type: SVG });
  };

  const run = async (): Promise<void> => {
    await Promise.all(entries.map(addPicture));
    await addFile(PROFILE, PROFILE_TEXT, { name: 'Steckbrief.txt', mime_type: 'text/plain', tags: ['Presse'] });
    const shown = entries.flatMap(([name, { caption }]) =>
      caption ? { file: demoPicture(name), caption: caption.de, caption_en: caption.en } : [],
    );
    await writer.ensure(
      gallery,
      { title: 'Ein Jahr am Weingut', pictures: shown, settings: { columns: 2, rows: 4 } },
      DEMO_GALLERY,
    );
    const files = [
      { file: PROFILE, label: 'Steckbrief des Weinguts', label_en: 'Profile of the winery' },
      { file: demoPicture('press-house'), label: 'Pressebild: Kellergasse', label_en: 'Press picture: cellar lane' },
      { file: demoPicture('wagram'), label: 'Pressebild: Wagram', label_en: 'Press picture: Wagram' },
    ];
    await writer.ensure(
      download,
      { title: 'Für Presse und Handel', title_en: 'For press and trade', files },
      DEMO_DOWNLOAD,
    );
  };
  return [{ at: daysAgo(today, 371, '09:00'), run }];
}
