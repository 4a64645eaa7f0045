import { ComponentType, TextInputStyle, type APITextInputComponent } from 'discord.js';
import { controlId, type Target } from '../../src/discord/control.js';
import { openForm, type Reply } from '../../src/discord/reply.js';

/** A form of one field, whose text becomes the last argument of `target`. */
export function fieldForm(
  target: Target,
  title: string,
  label: string,
  field: Partial<APITextInputComponent>,
): Reply {
  const input = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Short,
    ...field,
  } as const;
  return openForm({
    custom_id: controlId(target),
    title,
    components: [{ type: ComponentType.Label, label, component: input }],
  });
}
