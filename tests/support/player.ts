import { expect } from 'vitest';
import { press } from '../../harness/screen.js';
import {
  buttonsOf,
  menusOf,
  type Actor,
  type Answer,
  type Channel,
  type Message,
  type StandIn,
} from '../../src/stand-in/index.js';

/** How a test keeps in step with its bot. */
export interface Pacing {
  /** Called before an action. Gives a way to wait until the bot has finished with it. */
  finished(): () => Promise<void>;
  /** Lets the time pass that a person takes to read a message. */
  read(message: Message): unknown;
}

/** A user whose every action gives the message that answered it, as it stands once the bot has finished. */
export function playerOf(discord: StandIn, actor: Actor, pacing: Pacing) {
  async function act(action: () => Promise<Answer>, on?: Message): Promise<Message> {
    if (on) await pacing.read(on);
    const done = pacing.finished();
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
    name: actor.user.name,
    mention: `<@${actor.user.id}>`,
    run,
    move: (move: string) => run('move', { move }),
    click: (...args: Parameters<Actor['click']>) => act(() => actor.click(...args), args[0]),
    pick: (...args: Parameters<Actor['pick']>) => act(() => actor.pick(...args)),
    /** Picks a menu's line by its label. */
    choose(message: Message, label: string | RegExp) {
      const options = menusOf(message).flatMap((menu) => menu.options);
      const chosen = options.find((each) =>
        typeof label === 'string' ? each.label === label : label.test(each.label),
      );
      return act(() => actor.pick(message, chosen?.value ?? String(label)));
    },
    /** Presses a button, or else picks a menu's line, by its label or by the last argument of its control. */
    use(message: Message, label: string | RegExp) {
      const fits = (text = '') => (typeof label === 'string' ? text === label : label.test(text));
      const line = menusOf(message)
        .flatMap((menu) => menu.options)
        .find((each) => fits(each.label) || fits(each.value.split(':').at(-1)));
      const isButton = !line || buttonsOf(message).some((each) => fits(each.label));
      return act(() => (isButton ? actor.click(message, label) : actor.pick(message, line.value)), message);
    },
    pickMembers: (...args: Parameters<Actor['pickMembers']>) => act(() => actor.pickMembers(...args)),
    submit: (...args: Parameters<Actor['submit']>) => act(() => actor.submit(...args)),
    /** The same user in another channel. */
    in: (channel: Channel) => playerOf(discord, discord.as(actor.user, channel), pacing),
    press: (message: Message, move: string) => act(() => press(actor, message, move), message),
  };
}

export type Player = ReturnType<typeof playerOf>;

export const labelsOf = (message: Message) => buttonsOf(message).map(({ label }) => label);

export const menuLabelsOf = (message: Message) =>
  menusOf(message).flatMap(({ options }) => options.map(({ label }) => label));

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
