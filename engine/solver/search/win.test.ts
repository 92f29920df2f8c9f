import { expect, test } from 'vitest';
import { gameOf } from '../../testing/helpers';
import { UNLIMITED } from '../budget';
import { Model } from '../model/model';
import { Relaxation } from './relaxation';
import { WinSearch } from './win';

const SHOP = `goal: { carry: [map, oar], reach: shop }
items: { coin: , map: , oar: , ale: , rug: { kind: scenery } }
rooms:
  shop: { items: [coin, coin, rug], exits: { n: yard, d: { to: pit, if: { done: lift } } } }
  yard: { exits: { s: shop } }
  pit: { exits: { u: { to: shop, if: { carry: ale } } } }
events:
  lift: { room: shop, command: lift rug }
  chat: { room: yard, command: sing, repeat: true, say: La. }
  buy-map: { room: shop, command: buy map, if: { carry: coin }, remove: coin, give: map }
  buy-oar: { room: pit, command: buy oar, if: { carry: coin }, remove: coin, give: oar }
  buy-ale: { room: shop, command: buy ale, if: { carry: coin }, remove: coin, give: ale }`;
const searchOf = (text) => new WinSearch(new Model(gameOf(text)));

test('what bears on nothing is left out, and only what can be regretted is branched on', () => {
  const { relevance } = searchOf(SHOP).space;
  const events = [...relevance.moves].filter(({ event }) => event !== undefined);
  expect(Object.fromEntries(events.map((move) => [move.event, relevance.isHarmless(move)]))).toEqual({
    lift: true,
    'buy-map': false,
    'buy-oar': false,
    'buy-ale': false,
  });
});

test('a relaxation loses nothing, but its one-way form does not bring things back from a pit', () => {
  const { space, aim } = searchOf(
    SHOP.replace('reach: shop', 'done: sell').concat(`
  sell: { room: shop, command: wave oar }`),
  );
  const sober = Relaxation.from(space, space.model.start, UNLIMITED, ({ event }) => event === 'buy-ale');
  expect([sober.find(aim.isPending) !== undefined, sober.oneWay().find(aim.isPending)]).toEqual([true, undefined]);
});

test('counting shows that two coins do not pay for three needs', () => {
  const { scarcity, space } = searchOf(SHOP);
  expect(scarcity.shortageIn(space.model.start).needed.sort()).toEqual(['buy-ale', 'buy-map', 'buy-oar']);
  const richer = searchOf(SHOP.replace('coin, coin', 'coin, coin, coin'));
  expect(richer.scarcity.shortageIn(richer.space.model.start)).toBeUndefined();
});
