import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { translator, type Translate } from '../../language/translate.js';
import { isFirstDelivery } from '../../store/events.js';
import type { Subject } from '../../store/outbox.js';
import type { Context, Handled, Services } from '../command.js';
import { isMalformed, isRefused, isTooLate } from '../errors.js';
import { createAnswer, type Answer, type Answerable } from './answer.js';
import { askerOf } from './asker.js';
import type { Backlog } from './backlog.js';
import { deliver, deliverWaiting } from './deliver.js';
import { currentPlaceOf } from './place.js';
import type { Route, Routes } from './routes.js';

export type Outcome = 'answered' | 'refused' | 'repeated' | 'busy' | 'late' | 'failed';

/** Hears of each interaction once it is dealt with. `name` is a command's path or a control's name. */
export type Observer = (name: string, outcome: Outcome, seconds: number) => void;

const STALL_AFTER = 2000;
/** How long an action waits for the delivery that it answers to be recorded. */
const LONGEST_LANDING = 650;

export function createRouter(
  routes: Routes,
  services: Services,
  {
    backlog,
    observe,
    areUploadsSlow,
  }: { backlog: Backlog; observe: Observer; areUploadsSlow: () => boolean },
): (interaction: Interaction) => Promise<void> {
  const { deps, outbox, referee, log, commandIds, animator } = services;

  /** A message is on screen a moment before its delivery is recorded. A refusal that rests on that record is tried again. */
  async function handle(context: Context, route: Route): Handled {
    const reply = await route.handle(context);
    const { unseen } = (reply ?? {}) as { unseen?: Subject };
    if (!unseen) return reply;
    await Promise.race([outbox.landed(unseen), sleep(LONGEST_LANDING, undefined, { ref: false })]);
    return route.handle(context);
  }

  async function serve(context: Context, answer: Answer, route: Route): Promise<Outcome> {
    const refusal = await deliver(context, answer, await handle(context, route));
    // The outbox keeps such a failure to itself, and posts its message later if it can.
    if (answer.wasRefused()) {
      await answer.privately({ lines: [context.t('answer-refused')] });
      return 'failed';
    }
    if (answer.canFollowUp()) {
      await deliverWaiting(context, answer).catch((error: unknown) =>
        log.warn({ err: error }, 'could not deliver a waiting message'),
      );
    }
    return refusal ? 'refused' : 'answered';
  }

  async function apologise(
    answer: Answer,
    t: Translate,
    error: unknown,
    name: string,
    apology: string,
  ): Promise<Outcome> {
    if (isTooLate(error)) return 'late';
    const isDiscordsChoice = isRefused(error) && !isMalformed(error);
    log[isDiscordsChoice ? 'warn' : 'error']({ err: error, interaction: name }, 'an interaction failed');
    await answer.privately({ lines: [t(isDiscordsChoice ? 'answer-refused' : apology)] }).catch(() => {});
    return 'failed';
  }

  async function respond(interaction: Answerable, route: Route): Promise<Outcome> {
    const askedAt = performance.now();
    const canAttach = interaction.appPermissions.has('AttachFiles');
    // The Discord locale serves until the user's own choice has been read.
    let t = translator(interaction.locale);
    // The first thing done is a write, so a failure there is the database's, and nothing has changed.
    let apology = 'failed-database';
    const isBusy = backlog.isFull();
    const leaveBacklog = backlog.join();
    const stall = setTimeout(() => void answer.stall({ lines: [t('stalled')] }).catch(() => {}), STALL_AFTER);
    const stopWaiting = (): void => {
      leaveBacklog();
      clearTimeout(stall);
    };
    const answer = createAnswer(interaction, {
      surface: () => ({ t, canAttach, commandIds, animator, askedAt }),
      areUploadsSlow,
      onAnswer: stopWaiting,
    });
    const turnAway = (): void => {
      if (route.isTimed) referee.moveWasTurnedAway(interaction.user.id, currentPlaceOf(interaction));
    };
    try {
      if (isBusy) {
        turnAway();
        await answer.privately({ lines: [t('refusal-busy')] });
        return 'busy';
      }
      await backlog.nextTurn();
      if (!(await isFirstDelivery(deps.db, interaction.id, deps.now()))) return 'repeated';
      apology = 'failed';
      // Otherwise a move could be charged for an outage that has just ended.
      if (route.isTimed) await referee.catchUp();
      const asker = await askerOf(interaction, services);
      t = asker.t;
      return await serve({ interaction, canAttach, ...asker }, answer, route);
    } catch (error) {
      // One connection to the database may fail while the referee's own keeps the clocks running.
      if (apology === 'failed-database') turnAway();
      return await apologise(answer, t, error, route.name, apology);
    } finally {
      stopWaiting();
    }
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const command = backlog.isFull() ? undefined : routes.commandOf(interaction);
    try {
      const suggestions = await command?.suggest?.(
        await askerOf(interaction, services),
        interaction.options.getFocused(),
      );
      await interaction.respond(suggestions ?? []);
    } catch (error) {
      // Each keystroke brings another, so a lost one is no loss.
      log.debug({ err: error }, 'could not suggest');
    }
  }

  return async (interaction) => {
    if (interaction.isAutocomplete()) return suggest(interaction);
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isMessageComponent() &&
      !interaction.isModalSubmit()
    )
      return;
    const started = performance.now();
    const route = routes.routeOf(interaction);
    const outcome = await respond(interaction, route);
    const seconds = (performance.now() - started) / 1000;
    log.debug({ interaction: route.name, outcome, seconds }, 'dealt with an interaction');
    observe(route.name, outcome, seconds);
  };
}
