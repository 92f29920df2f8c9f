import type { Viewport } from './viewport.svelte';

/** What to do as a press of the pointer turns out to be a drag or a click. */
export interface Drag {
  move?(event: PointerEvent): void;
  drop?(event: PointerEvent): void;
  click?(event: PointerEvent): void;
  /** Runs however the press ends, Escape included, and before `drop` or `click`. */
  finish?(): void;
}

/** A press that strays less than this many pixels is a click. */
const SLACK = 4;

/** Follows the pointer from a press until it is released. */
export function follow(press: PointerEvent, drag: Drag): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const finish = (): void => {
    listening.abort();
    drag.finish?.();
  };
  const onMove = (event: PointerEvent): void => {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (hasMoved) drag.move?.(event);
  };
  const onUp = (event: PointerEvent): void => {
    finish();
    (hasMoved ? drag.drop : drag.click)?.(event);
  };
  // Any other key could change the dungeon under the drag.
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') finish();
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', finish, options);
  addEventListener('keydown', onKey, options);
}

/** A drag that pans a map. */
export function panning(viewport: Viewport, press: PointerEvent): Drag {
  let last = press;
  return {
    move(event) {
      viewport.pan([event.clientX - last.clientX, event.clientY - last.clientY]);
      last = event;
    },
  };
}
