import { host } from '../host/host';
import type { Format, Rendered } from './rendering';

/** What each format is called, and what there is to know about it. */
export const FORMATS: Record<Format, { label: string; about: string }> = {
  svg: { label: 'SVG image', about: 'A vector picture, sharp at any size.' },
  png: { label: 'PNG image', about: 'A picture for anywhere that takes one.' },
  pdf: { label: 'PDF document', about: 'Vector pages with searchable text.' },
  dot: { label: 'Graphviz DOT', about: 'Rooms keep their places. Graphviz draws its own lines.' },
  mmd: { label: 'Mermaid', about: 'Mermaid arranges the rooms itself, and by default draws at most 500 lines.' },
  trizbort: { label: 'Trizbort map', about: 'Levels go side by side. Stats, keys and notes have no place there.' },
  html: { label: 'Web page that plays it', about: 'One file that plays the whole dungeon offline in any browser.' },
  dungeon: { label: 'Dungeon file', about: 'A copy of the whole file.' },
};

/** An address for an SVG, to be revoked after use. As an image it can run nothing. */
export function addressOf(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
}

async function toPng(svg: string): Promise<Uint8Array> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.drawImage(image, 0, 0);
    // The paper is opaque, so a clear pixel means that the canvas has given up.
    if (!context?.getImageData(0, 0, 1, 1).data[3])
      throw new Error('There is not enough memory for a picture this large. Choose a smaller scale, or SVG.');
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Turns what was rendered into the bytes of files. None where the host has shown its print dialog instead. */
export async function finish(
  format: Format,
  rendered: readonly Rendered[],
): Promise<{ suffix: string; data: string | Uint8Array }[]> {
  const pieces = [];
  for (const { suffix, text } of rendered) {
    const data = format === 'png' ? await toPng(text) : format === 'pdf' ? await host.printToPdf(text) : text;
    if (data !== undefined) pieces.push({ suffix, data });
  }
  return pieces;
}
