/** Each saves what its editor holds, and answers whether a reload would now lose nothing. */
const editors = new Set<() => Promise<boolean>>();

/** The function that it answers saves one last time. */
export function watchEditor(secure: () => Promise<boolean>): () => void {
  editors.add(secure);
  return () => void secure().finally(() => editors.delete(secure));
}

/** Fields that were typed into with no editor taking it in: a plain form or a dialog. */
const loose = new WeakSet<EventTarget>();
let inUse: EventTarget | null = null;

for (const type of ['input', 'focusout', 'keydown', 'click']) {
  const follow = ({ target }: Event): void => {
    inUse = target;
    if (target && type === 'input') loose.add(target);
  };
  addEventListener(type, follow, { capture: true });
}

/** An editor calls this as its value changes, which shows that the field in use is one of its own. */
export function claimField(): void {
  if (inUse) loose.delete(inUse);
}

const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=search], [type=checkbox], [type=radio], [type=file])';

function holdsLooseText(field: HTMLElement): boolean {
  const isControl = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isControl) return loose.has(field) && field.textContent !== '';
  // Text that a field cannot read stays in it alone.
  return field.value !== '' && (loose.has(field) || field.validity.customError);
}

/** Saves all open editors. Answers false if something that was typed exists only on the screen. */
export async function readyForReload(): Promise<boolean> {
  const secured = await Promise.all([...editors].map((secure) => secure()));
  return secured.every(Boolean) && ![...document.querySelectorAll<HTMLElement>(TEXT_FIELDS)].some(holdsLooseText);
}
