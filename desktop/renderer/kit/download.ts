import { bridge } from '../data/server';
import { notifyFailure } from './notify';

/** Offers content as a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const blob = new Blob([content], { type });
  if (bridge) {
    const saving = blob.arrayBuffer().then((buffer) => bridge?.saveFile({ name, bytes: new Uint8Array(buffer) }));
    return void saving.catch(notifyFailure);
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
