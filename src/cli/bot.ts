import { FEATURES } from '../../commands/index.js';
import { startComputer } from '../computer/index.js';
import { connectBot, type Bot, type BotOptions } from '../discord/bot.js';
import { startAnimator } from '../render/index.js';

/** The whole bot, with its commands and its worker pools. */
export async function startBot(
  options: Omit<BotOptions, 'features' | 'computer' | 'animator'>,
): Promise<Bot> {
  const computer = startComputer();
  const animator = startAnimator((error) => options.log.warn({ err: error }, 'the GIF worker failed'));
  const closePools = async (): Promise<void> =>
    void (await Promise.all([computer.close(), animator.close()]));
  try {
    const bot = await connectBot({ ...options, features: FEATURES, computer, animator });
    return { ...bot, stop: () => bot.stop().finally(closePools) };
  } catch (error) {
    await closePools();
    throw error;
  }
}
