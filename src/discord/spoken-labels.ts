/** Controls for those who hear them, to whom an arrow or a capital letter says little. */
import { ComponentType } from 'discord.js';
import { BLANK, type Button, type Row } from './components.js';
import { readControlId } from './control.js';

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

function isBlank(component: Component): boolean {
  return 'custom_id' in component && readControlId(component.custom_id)?.name === BLANK;
}

export function spokenRows(rows: readonly Row[], say: (text: string) => string): Row[] {
  return rows.flatMap((row) => {
    const components = row.components
      .filter((each) => !isBlank(each))
      .map((each) => spokenComponent(each, say));
    return components.length > 0 ? [{ ...row, components }] : [];
  });
}
