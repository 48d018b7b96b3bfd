export interface ZipRange {
  start: string;
  end: string;
}

const zipOrder = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** People write `A-3400` and `110 00`. */
const bareZip = (zip: string): string => zip.replace(/^[a-z]{1,2}[\s-]+(?=\d{4})|[\s-]/gi, '');

export function isInRange(zip: string, { start, end }: ZipRange): boolean {
  return zipOrder.compare(bareZip(start), bareZip(zip)) <= 0 && zipOrder.compare(bareZip(zip), bareZip(end)) <= 0;
}

export function overlap(ranges: readonly ZipRange[]): boolean {
  return ranges.some((a, index) => ranges.slice(0, index).some((b) => isInRange(a.start, b) || isInRange(b.start, a)));
}
