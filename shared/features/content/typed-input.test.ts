import { expect, test } from 'vitest';
import { check } from '../../kernel/validation';
import { entry, entryState } from './entry';
import { link } from './link';
import { frameOf } from './map-frame';
import { pagePath } from './page-path';
import { parsePosition } from './place';
import { pathIn, splitLanguage } from './site-paths';
import { DEFAULT_SITE_SETTINGS, siteSettings } from './site-settings';
import { weakColors } from './theme';
import { videoAt } from './video';

const read = (schema, input) => {
  const result = check(schema, input);
  return result.ok ? result.value : undefined;
};

test.each([
  [' www.example.at/wein ', 'https://www.example.at/wein'],
  ['Hof@example.at', 'mailto:Hof@example.at'],
  ['+43 2279 / 123-45', 'tel:+43227912345'],
  ['/Kontakt#karte', '/Kontakt#karte'],
  ['', ''],
  ['Kontakt', undefined],
  ['javascript:alert(1)', undefined],
  [' JaVa\tScript:alert(1)', undefined],
  ['data:text/html,x', undefined],
  ['//example.com', undefined],
  ['/\\example.com', undefined],
])('the link %j is %j', (typed, stored) => expect(read(link, typed)).toBe(stored));

test.each([
  ['Über uns', '/Ueber-uns'],
  ['/wein//Rosé/', '/wein/Rose'],
  ['/', '/'],
  ['Shopping', '/Shopping'],
  ['../../etc', '/etc'],
  ...['', '???', 'Shop', '/API/x', 'en', 'login'].map((typed) => [typed, undefined]),
])('the address %j is %j', (typed, stored) => expect(read(pagePath, typed)).toBe(stored));

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/abcDEF_12-4';
test.each([
  ['youtu.be/abcDEF_12-4?si=x', YOUTUBE],
  [' https://m.youtube.com/watch?t=3&v=abcDEF_12-4 ', YOUTUBE],
  ['HTTP://WWW.YOUTUBE.COM/shorts/abcDEF_12-4', YOUTUBE],
  ['https://vimeo.com/123/abc9', 'https://player.vimeo.com/video/123?dnt=1&h=abc9'],
  ['https://player.vimeo.com/video/123', 'https://player.vimeo.com/video/123?dnt=1'],
  ['https://youtube.com.example.com/watch?v=abcDEF_12-4', undefined],
  ['https://youtube.com@example.com/watch?v=abcDEF_12-4', undefined],
  ['https://youtube.com/watch?v="><script>', undefined],
  ['https://www.youtube.com/@winery', undefined],
])('the video %j is %j', (typed, embedded) => expect(videoAt(typed)?.embedUrl).toBe(embedded));

test.each([
  '48.4312, 15.8961',
  '48.4312,15.8961',
  '48,4312 15,8961',
  '48,4312; 15,8961',
  '48,4312, 15,8961',
  '48.4312° N, 15.8961° O',
  'https://www.google.com/maps/@48.4312,15.8961,17z',
  'https://www.openstreetmap.org/#map=17/48.4312/15.8961',
])('the position %j', (typed) => expect(parsePosition(typed)).toEqual({ value: { lat: 48.4312, lng: 15.8961 } }));

test.each(['', 'Kirchberg', '48,4312', '148.1, 15.2'])('%j is no position', (typed) => {
  expect(parsePosition(typed)).toHaveProperty('problem');
});

test('a map zooms out until its places fit', () => {
  const home = { lat: 48.4, lng: 15.9 };
  expect(frameOf([home])).toEqual({ center: [48.4, 15.9], zoom: 15 });
  expect(frameOf([home, { lat: 48.4, lng: 16.9 }])).toEqual({ center: [48.4, 16.4], zoom: 8 });
});

test.each([
  ['/', '/en'],
  ['/?a#b', '/en?a#b'],
  ['/Kontakt', '/en/Kontakt'],
  ['/english', '/en/english'],
])('%s is %s in English, and back', (german, english) => {
  expect([pathIn('de', german), pathIn('en', german), pathIn('en', english)]).toEqual([german, english, english]);
  expect([splitLanguage(german), splitLanguage(english)]).toEqual([
    { language: 'de', path: german },
    { language: 'en', path: german },
  ]);
});

test.each([
  [{}, 'shown'],
  [{ hidden: true }, 'hidden'],
  [{ publish_date: '2027-01-02' }, 'planned'],
  [{ timeframe: true, start: '2027-01-01', end: '2027-01-01' }, 'shown'],
  [{ timeframe: true, start: '2027-01-02' }, 'planned'],
  [{ timeframe: true, end: '2026-12-31' }, 'expired'],
  [{ timeframe: false, end: '2026-12-31' }, 'shown'],
])('on New Year’s Day an entry with %j is %s', (fields, state) => {
  expect(entryState(entry.schema.parse({ title: 'x', date: '2026-12-01', ...fields }), '2027-01-01')).toBe(state);
});

test.each([
  { custom_classes: [{ title: 'x', css: '} body { display: none' }] },
  { custom_classes: [{ title: 'x', css: '</style><script>' }] },
  { custom_classes: [{ title: 'x', css: 'background: URL (https://example.com/a.png)' }] },
  { custom_classes: [{ title: 'x', css: 'color: rgb(1' }] },
  { colors: { paper: 'red;}' } },
  { domain: 'ftp://example.at' },
  { map: { tile_url: 'https://a; script-src */{z}/{x}/{y}.png' } },
  { map: { tile_url: 'https://tiles.example.com/a.png' } },
])('the settings refuse %j', (fields) => expect(read(siteSettings.schema, fields)).toBeUndefined());

test('a domain is taken as people type it', () => {
  for (const domain of ['www.Example.at', ' https://www.example.at/shop/ '])
    expect(read(siteSettings.schema, { domain }).domain).toBe('https://www.example.at');
});

test('colours that are hard to read are named', () => {
  const { colors } = DEFAULT_SITE_SETTINGS;
  expect([weakColors(colors), weakColors({ ...colors, accent: '#e0a030' })]).toEqual([[], ['accent']]);
});
