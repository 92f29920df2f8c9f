import cytoscape, { type Collection, type Core, type ElementDefinition } from 'cytoscape';
import type { Palette } from '../../engine/map/palette';
import { toScreen, type Camera } from './camera';
import { stylesheet } from './elements';

/** Something to draw. It is built again only when `source` is another object, and replaced only if it then differs. */
export interface Piece {
  readonly source: object;
  build(): ElementDefinition[];
}

interface Held {
  source: object;
  readonly signature: string;
  readonly elements: Collection;
}

/** Cytoscape would add a style element, which the content security policy forbids, unless it finds this id. */
const STYLESHEET_ID = '__________cytoscape_stylesheet';

/** The map in full detail. Cytoscape is given only what is near the view, and is changed by difference. */
export class Detail {
  readonly #cy: Core;
  readonly #held = new Map<string, Held>();

  constructor(container: HTMLElement) {
    if (!document.getElementById(STYLESHEET_ID))
      document.head.append(Object.assign(document.createElement('meta'), { id: STYLESHEET_ID }));
    this.#cy = cytoscape({
      container,
      layout: { name: 'preset' },
      autoungrabify: true,
      autounselectify: true,
      userPanningEnabled: false,
      userZoomingEnabled: false,
      boxSelectionEnabled: false,
    });
  }

  /** Drops everything, since the elements hold their colours. */
  setPalette(palette: Palette): void {
    this.show(new Map(), Infinity);
    this.#cy.style(stylesheet(palette));
  }

  /** Follows the camera. */
  aim(camera: Camera): void {
    const [x, y] = toScreen(camera, [0, 0]);
    const pan = this.#cy.pan();
    if (this.#cy.width() !== camera.size[0] || this.#cy.height() !== camera.size[1]) this.#cy.resize();
    if (pan.x !== x || pan.y !== y || this.#cy.zoom() !== camera.zoom)
      this.#cy.viewport({ zoom: camera.zoom, pan: { x, y } });
  }

  /** Makes Cytoscape hold these pieces, adding no more than `most` new ones, in order. Returns the keys still missing. */
  show(pieces: ReadonlyMap<string, Piece>, most: number): string[] {
    const stale = this.#cy.collection();
    const fresh: [key: string, source: object, definitions: ElementDefinition[], signature: string][] = [];
    const missing: string[] = [];
    for (const [key, { elements }] of this.#held) {
      if (pieces.has(key)) continue;
      stale.merge(elements);
      this.#held.delete(key);
    }
    let added = 0;
    for (const [key, { source, build }] of pieces) {
      const held = this.#held.get(key);
      if (held?.source === source) continue;
      if (!held && added++ >= most) {
        missing.push(key);
        continue;
      }
      const definitions = build();
      const signature = JSON.stringify(definitions);
      if (held?.signature === signature) {
        held.source = source;
      } else {
        if (held) stale.merge(held.elements);
        fresh.push([key, source, definitions, signature]);
      }
    }
    if (stale.nonempty() || fresh.length > 0) {
      this.#cy.batch(() => {
        stale.remove();
        for (const [key, source, definitions, signature] of fresh)
          this.#held.set(key, { source, signature, elements: this.#cy.add(definitions) });
      });
    }
    return missing;
  }

  /** Frees the canvases. */
  destroy(): void {
    this.#cy.destroy();
  }
}
