import { isUploadRefused } from '../errors.js';
import { payloadOf, type MessageView, type Payload, type Surface } from '../message.js';

/** Draws a view and sends it. If Discord refuses its files, which no permission foretells, it goes again as text. */
export async function sendView<Sent>(
  view: MessageView,
  surface: Surface,
  send: (payload: Payload) => Promise<Sent>,
): Promise<Sent> {
  const payload = await payloadOf(view, surface);
  try {
    return await send(payload);
  } catch (error) {
    if (payload.files.length === 0 || !isUploadRefused(error)) throw error;
    return send(await payloadOf(view, { ...surface, canAttach: false }));
  }
}
