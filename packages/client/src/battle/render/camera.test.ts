import { expect, it } from 'vitest';
import { Camera } from './camera.ts';

/** The HUD leaves 800 × 500 clear, and the map fits that at half size. */
function camera() {
  const fitted = new Camera({ x: -100, y: 0, width: 1600, height: 800 });
  fitted.resize(1000, 600, { top: 100, right: 0, bottom: 0, left: 200 });
  return fitted;
}

it('centres the whole map in what the HUD leaves clear', () => {
  expect(camera().toView({ x: -100, y: 0 })).toEqual({ x: 200, y: 150 });
  expect(camera().toMap({ x: 1000, y: 550 })).toEqual({ x: 1500, y: 800 });
});

it('zooms about the pointer, between the fitted map and twice life size', () => {
  const view = camera();
  const pointer = { x: 500, y: 300 };
  const under = view.toMap(pointer);
  view.zoomAt(pointer, 100);
  expect([view.zoom, view.toMap(pointer)]).toEqual([2, under]);
  view.zoomAt(pointer, 0.001);
  expect(view.corner).toEqual(camera().corner);
});

it('drags the map, but never off its edge', () => {
  const view = camera();
  view.zoomAt({ x: 600, y: 350 }, 2);
  view.panBy(30, -20);
  expect(view.toView({ x: 700, y: 400 })).toEqual({ x: 630, y: 330 });
  view.panBy(9999, 9999);
  expect(view.toView({ x: -100, y: 0 })).toEqual({ x: 200, y: 100 });
});

it('stays in the middle of the view for as long as a panel at one side lets it', () => {
  const view = camera();
  const leftEdgeBeside = (right) => {
    view.resize(1200, 400, { top: 0, right, bottom: 0, left: 0 });
    return view.toView({ x: -100, y: 0 }).x;
  };
  expect([0, 200, 300].map(leftEdgeBeside)).toEqual([200, 200, 100]);
});

it('follows a point by easing, until it is near the middle, and then rests', () => {
  const view = camera();
  view.zoomAt({ x: 600, y: 350 }, 4);
  const hero = { x: 1100, y: 400 };
  const places = Array.from({ length: 120 }, () => (view.follow(hero, 16), view.toView(hero).x));
  expect(places[0]).toBeGreaterThan(1000);
  expect(places).toEqual(places.toSorted((a, b) => b - a));
  expect(places.at(-1)).toBeCloseTo(600 + 800 * 0.15, 0);
  const corner = { ...view.corner };
  view.follow({ x: hero.x - 50, y: hero.y }, 16);
  expect(view.corner).toEqual(corner);
});
