/** Controls for those who hear them, to whom an arrow or a capital letter says little. */
import { ComponentType } from 'discord.js';
import type { Button, Row } from './components.js';

/** A symbol, so that it is never sent to Discord. */
const SPOKEN = Symbol('spoken label');

type Component = Row['components'][number] & { readonly [SPOKEN]?: () => string };

/** Gives a button another label for screen readers, worked out only if one is listening. */
export function spokenAs(label: () => string, control: Button): Button & { readonly [SPOKEN]: () => string } {
  return { [SPOKEN]: label, ...control };
}

function spokenComponent(component: Component, say: (text: string) => string): Component {
  if (component.type === ComponentType.StringSelect)
    return { ...component, options: component.options.map((item) => ({ ...item, label: say(item.label) })) };
  const label = component[SPOKEN]?.() ?? ('label' in component ? component.label : undefined);
  return label && 'label' in component ? { ...component, label: say(label) } : component;
}

export function spokenRows(rows: readonly Row[], say: (text: string) => string): Row[] {
  return rows.map((row) => ({
    ...row,
    components: row.components.map((each) => spokenComponent(each, say)),
  }));
}
