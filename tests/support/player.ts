import { expect } from 'vitest';
import { press } from '../../harness/screen.js';
import {
  buttonsOf,
  type Actor,
  type Answer,
  type Channel,
  type Message,
  type StandIn,
} from '../../src/stand-in/index.js';

/** A user whose every action gives the message that answered it, as it stands once the bot has finished. */
export function playerOf(discord: StandIn, actor: Actor, finished: () => () => Promise<void>) {
  async function act(action: () => Promise<Answer>): Promise<Message> {
    const done = finished();
    const message = await discord.shown(action());
    await done();
    return actor.channel.messages.get(message.id) ?? message;
  }
  const run = (path: string, options?: Parameters<Actor['run']>[1]) =>
    act(() => actor.run(path.startsWith('mraha') ? path : `mraha ${path}`, options));
  return {
    actor,
    user: actor.user,
    id: actor.user.id,
    mention: `<@${actor.user.id}>`,
    run,
    move: (move: string) => run('move', { move }),
    click: (...args: Parameters<Actor['click']>) => act(() => actor.click(...args)),
    pick: (...args: Parameters<Actor['pick']>) => act(() => actor.pick(...args)),
    submit: (...args: Parameters<Actor['submit']>) => act(() => actor.submit(...args)),
    /** The same user in another channel. */
    in: (channel: Channel) => playerOf(discord, discord.as(actor.user, channel), finished),
    press: (message: Message, move: string) => act(() => press(actor, message, move)),
  };
}

export type Player = ReturnType<typeof playerOf>;

export const labelsOf = (message: Message) => buttonsOf(message).map(({ label }) => label);

export function expectPng(message: Message) {
  expect(message.attachments.map(({ bytes }) => bytes.toString('latin1', 1, 4))).toEqual(['PNG']);
  expect(message.attachments[0]!.description).toBeTruthy();
}

export function expectGif(message: Message) {
  expect(message.attachments.map(({ bytes }) => bytes.toString('latin1', 0, 6))).toEqual(['GIF89a']);
}

/** The answer is private to the player, and says this. */
export async function expectTold(player: Player, answer: Promise<Message>, words: string | RegExp) {
  const message = await answer;
  expect(message.content).toMatch(words);
  expect(message.privateTo).toBe(player.id);
  return message;
}
