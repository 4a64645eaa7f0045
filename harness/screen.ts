/** Reads a board's message as a player's client shows it. */
import { readControlId } from '../src/discord/control.js';
import { DOUBLE_TAP } from '../src/discord/inbound/routes.js';
import { buttonsOf, menusOf, type Actor, type Answer, type Message } from '../src/stand-in/index.js';

/** The arguments of the first button, menu or line of a menu with this name. */
export function controlOn(message: Message, name: string): readonly string[] | undefined {
  const menus = menusOf(message);
  const ids = [...buttonsOf(message), ...menus].map(({ custom_id }) => custom_id ?? '');
  return [...ids, ...menus.flatMap(({ options }) => options.map(({ value }) => value))]
    .map(readControlId)
    .find((control) => control?.name === name)?.parts;
}

/** The revision of the game that a board shows; -1 for any other message. */
export function revisionOn(message: Message): number {
  return Number(
    (controlOn(message, 'move') ?? controlOn(message, 'replay') ?? controlOn(message, 'offer'))?.[1] ?? -1,
  );
}

export function deadlineOn({ content }: Message): number | undefined {
  const seconds = /⏳.*<t:(\d+):R>/.exec(content)?.[1];
  return seconds ? Number(seconds) * 1000 : undefined;
}

/** The moves that the message's buttons or menu would play. */
export function movesOn(message: Message): string[] {
  const isMove = ({ custom_id }: { custom_id?: string }): boolean =>
    readControlId(custom_id ?? '')?.name === 'move';
  return [
    ...buttonsOf(message)
      .filter(isMove)
      .map(({ custom_id }) => custom_id!.split(':').at(-1)!),
    ...menusOf(message)
      .filter(isMove)
      .flatMap(({ options }) => options.map(({ value }) => value)),
  ];
}

/** Whether the message shows a mid-turn question so new that the bot would take a press for a double tap. */
export function isFreshQuestion(message: Message, now: number): boolean {
  const asks = buttonsOf(message).some(({ custom_id }) => /:[ab]\d[LR][LR>=]+\*?$/i.test(custom_id ?? ''));
  return asks && now - (message.editedAt ?? -Infinity) < DOUBLE_TAP;
}

/** Plays a move, or part of one, by its button or its line in a menu. */
export function press(actor: Actor, message: Message, move: string): Promise<Answer> {
  const button = buttonsOf(message).find(({ custom_id }) => custom_id?.endsWith(`:${move}`));
  return button ? actor.click(message, button) : actor.pick(message, move);
}

/** Whose turn the message announces: the last player that it names or mentions. */
export function calledOn({ content }: Message, actors: readonly Actor[]): Actor {
  const placeOf = ({ user }: Actor): number =>
    Math.max(content.lastIndexOf(user.id), content.lastIndexOf(user.name));
  return actors.reduce((last, actor) => (placeOf(actor) > placeOf(last) ? actor : last));
}
