import { InteractionType } from 'discord.js';
import { archiveIfIdle } from '../channels.js';
import { NotOffered } from '../errors.js';
import { isVisibleTo } from '../messages.js';
import type { Answer, Channel, Message, OpenModal, User } from '../model.js';
import { canSee } from '../permissions.js';
import type { World } from '../world.js';
import { commandData, runnables, type OptionValues, type Runnable } from './commands.js';
import { clickData, membersData, pickData, submitData, type ButtonChoice } from './controls.js';
import { interact, type Action } from './interactions.js';

/** A user in a channel. What Discord's client would not let them do is rejected, and never reaches the bot. */
export interface Actor {
  readonly user: User;
  readonly channel: Channel;
  /** `run('mraha challenge', { user: opponent })`. An attachment is `{ name, bytes }`. */
  run(path: string, options?: OptionValues): Promise<Answer>;
  autocomplete(path: string, option: string, typed: string, others?: OptionValues): Promise<Answer>;
  /** The message may be an old snapshot, as on a screen that has not caught up. */
  click(message: Message, button: ButtonChoice): Promise<Answer>;
  /** Uses the first menu that offers the values, unless one is named. */
  pick(message: Message, values: string | readonly string[], menuId?: string): Promise<Answer>;
  pickMembers(message: Message, users: readonly User[]): Promise<Answer>;
  /** Values go by the custom id of their text input. */
  submit(modal: OpenModal, values: Readonly<Record<string, string>>): Promise<Answer>;
  /** What this user sees in the channel, oldest first. */
  messages(): Message[];
  commands(): Runnable[];
}

export function createActor(world: World, user: User, channel: Channel): Actor {
  const commands = (): Runnable[] => runnables(world, user, channel);

  function find(path: string): Runnable {
    const runnable = commands().find((runnable) => runnable.path === path.replace(/^\//, ''));
    if (!runnable) throw new NotOffered(`${user.name} is offered no command "${path}" in #${channel.name}`);
    return runnable;
  }

  function act(action: Action): Promise<Answer> {
    const { source } = action;
    if (!world.channels.has(channel.id)) throw new NotOffered(`#${channel.name} was deleted`);
    if (!canSee(channel, user)) throw new NotOffered(`${user.name} cannot see #${channel.name}`);
    archiveIfIdle(world, channel);
    if (channel.archived) throw new NotOffered(`#${channel.name} is archived`);
    if (source && (source.channelId !== channel.id || !isVisibleTo(source, user.id))) {
      throw new NotOffered(`${user.name} cannot see that message in #${channel.name}`);
    }
    return interact(world, user, channel, action);
  }

  return {
    user,
    channel,
    commands,
    messages: () =>
      canSee(channel, user)
        ? [...channel.messages.values()].filter((message) => isVisibleTo(message, user.id))
        : [],
    async run(path, options = {}) {
      const runnable = find(path);
      const data = commandData(world, user, channel, runnable, options);
      return act({ type: InteractionType.ApplicationCommand, data, command: runnable.path });
    },
    async autocomplete(path, option, typed, others = {}) {
      const data = commandData(world, user, channel, find(path), { ...others, [option]: typed }, option);
      return act({ type: InteractionType.ApplicationCommandAutocomplete, data });
    },
    async click(source, button) {
      return act({ type: InteractionType.MessageComponent, data: clickData(source, button), source });
    },
    async pick(source, values, menuId) {
      return act({
        type: InteractionType.MessageComponent,
        data: pickData(source, [values].flat(), menuId),
        source,
      });
    },
    async pickMembers(source, users) {
      return act({
        type: InteractionType.MessageComponent,
        data: membersData(source, users, channel),
        source,
      });
    },
    async submit(modal, values) {
      return act({
        type: InteractionType.ModalSubmit,
        data: submitData(modal, values),
        source: modal.source,
      });
    },
  };
}
