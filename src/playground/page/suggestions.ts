import { byId, element } from './dom.js';
import type { Completion, Suggestion } from './protocol.js';

export interface SuggestionList {
  show(completion: Completion): void;
  hide(): void;
  /** Moves the highlight, wrapping round. */
  step(by: number): void;
  highlighted(): Suggestion | undefined;
  isOpen(): boolean;
}

/** The list above the input. The keyboard stays in the input, as in any combobox. */
export function createSuggestionList(
  input: HTMLInputElement,
  take: (suggestion: Suggestion) => void,
): SuggestionList {
  const popup = byId('popup');
  const heading = byId('popup-heading');
  const list = byId('suggestions');
  let offered: readonly Suggestion[] = [];
  let index = -1;

  function highlight(next: number): void {
    index = next;
    [...list.children].forEach((item, at) => (item.ariaSelected = String(at === index)));
    const item = list.children[index];
    item?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('aria-activedescendant', item?.id ?? '');
  }

  function item(suggestion: Suggestion, at: number): Node {
    const properties = { id: `suggestion-${at}`, role: 'option', onclick: () => take(suggestion) };
    return element(
      'li',
      properties,
      element('strong', {}, suggestion.label),
      element('span', {}, suggestion.detail),
    );
  }

  function show({ suggestions, heading: text = '', isRunnable }: Omit<Completion, 'acceptsFile'>): void {
    offered = suggestions;
    heading.textContent = text;
    list.replaceChildren(...suggestions.map(item));
    popup.hidden = suggestions.length === 0 && !text;
    input.ariaExpanded = String(suggestions.length > 0);
    // Enter sends a line that is whole, and completes one that is not.
    highlight(isRunnable ? -1 : 0);
  }

  popup.onmousedown = (event) => event.preventDefault();
  return {
    show,
    hide: () => show({ suggestions: [], isRunnable: true }),
    step: (by) =>
      highlight(index < 0 && by < 0 ? offered.length - 1 : (index + by + offered.length) % offered.length),
    highlighted: () => offered[index],
    isOpen: () => offered.length > 0,
  };
}
