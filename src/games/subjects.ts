/** The messages of a game, as subjects of the outbox. */
import type { Subject } from '../store/outbox.js';
import type { Offer, SeatedGame } from './game.js';

export function boardOf({ id }: Pick<SeatedGame, 'id'>): Subject {
  return { kind: 'board', id };
}

/** A challenge's message, which goes on as the card of its game: the two have one id. */
export function cardOf({ id }: Pick<SeatedGame, 'id'>): Subject {
  return { kind: 'card', id };
}

export function offerOf({ id }: SeatedGame, { number }: Pick<Offer, 'number'>): Subject {
  return { kind: 'offer', id: `${id}-${number}` };
}

export function readOfferId(id: string): { gameId: string; number: number } {
  const [gameId = '', number] = id.split('-');
  return { gameId, number: Number(number) };
}
