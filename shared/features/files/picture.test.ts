import { expect, test } from 'vitest';
import { cleanName, typeOfContent } from './content';
import { download } from './download';
import { formatFileSize } from './file-size';
import { gallery } from './gallery';
import { pictureOf, shownArea, turned } from './picture';
import { fileLinks, galleryView } from '../content/file-views';
import { storedFile } from './stored-file';

const PHOTO = { name: 'Hof.jpg', size: 9, hash: 'a'.repeat(64), mime_type: 'image/jpeg', width: 1000, height: 600 };
const row = (changes = {}, id = 'hof') => ({ id, data: storedFile.schema.parse({ ...PHOTO, ...changes }) });

test('a picture is offered up to its own width, after rotation and crop', () => {
  const picture = pictureOf(
    row({ rotation: 90, crop: { x: 0, y: 0.5, width: 0.5, height: 0.5 }, description: 'Hof' }),
    'en',
  );
  expect(picture).toMatchObject({ width: 300, height: 500, alt: 'Hof' });
  expect(picture.srcSet.replace(/\?v=\S+/g, '')).toBe(
    '/api/v0/download/hof/160.webp 160w, /api/v0/download/hof/320.webp 300w',
  );
  expect(picture.src).toMatch(/^\/api\/v0\/download\/hof\/320\.jpg\?v=[\w-]+$/);
});

test('its address changes with what it shows, and with nothing else', () => {
  const crop = { x: 0, y: 0, width: 1, height: 0.999 };
  const edits = [{}, { rotation: 180 }, { crop }, { crop: { ...crop, y: 0.001 } }, { hash: 'b'.repeat(64) }];
  expect(new Set(edits.map((edit) => pictureOf(row(edit)).src)).size).toBe(edits.length);
  expect(pictureOf(row({ name: 'Anders.jpg', tags: ['x'] })).src).toBe(pictureOf(row()).src);
});

test('a crop shows the same part after each turn, and never less than a pixel', () => {
  const edits = { rotation: 0, crop: { x: 0.125, y: 0.25, width: 0.5, height: 0.25 } };
  expect(shownArea(PHOTO, turned(edits, 90))).toEqual({ x: 300, y: 125, width: 150, height: 500 });
  expect(turned(turned(edits, -90), 450)).toEqual(edits);
  const sliver = { rotation: 0, crop: { x: 0.99999, y: 0, width: 0.00001, height: 1 } };
  expect(shownArea(PHOTO, sliver)).toEqual({ x: 999, y: 0, width: 1, height: 600 });
  expect(() => row({ crop: { x: 0.6, y: 0, width: 0.5, height: 1 } })).toThrow();
});

test('visitors get neither deleted, private nor attached files in a gallery or a download', () => {
  const rows = [row(), row({ private: true }, 'private'), row({ subject: 'draft' }, 'attached')];
  const entries = ['private', 'hof', 'attached', 'gone'].map((file) => ({ file, caption: 'Hof', caption_en: 'Yard' }));
  rows.push(
    { id: 'gallery', data: gallery.schema.parse({ title: 'G', pictures: entries }) },
    { id: 'list', data: download.schema.parse({ title: 'Presse', files: entries }) },
  );
  const reader = { language: 'en', get: (_entity, id) => rows.find((each) => each.id === id) };
  expect(galleryView(reader, 'gallery').pictures).toMatchObject([{ caption: 'Yard' }]);
  expect(fileLinks(reader, 'list')).toMatchObject([{ label: 'Hof.jpg', detail: 'JPG, 1 KB' }]);
});

test.each([
  [
    '\uFEFF<?xml version="1.0"?>\n<!-- <html> -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg\nwidth="1"/>',
    'image/svg+xml',
  ],
  ['<html><svg></svg></html>', 'text/plain'],
  ['%PDF-1.4', 'application/pdf'],
  ['\0\x07\x03', 'application/octet-stream'],
])('%j is typed by its content', async (content, type) => {
  expect(await typeOfContent(new Blob([content], { type: 'image/png' }))).toBe(type);
});

test('names lose their folders, and sizes are shown in KB or MB', () => {
  expect(cleanName('../Lo\u0308ss\r\n.jpg ')).toBe('Löss.jpg');
  expect([1, 999_000, 1_234_567].map((bytes) => formatFileSize(bytes, 'de'))).toEqual(['1 KB', '999 KB', '1,235 MB']);
});
