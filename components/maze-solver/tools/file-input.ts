/** Hands over the file or text that is dropped on an element, or pasted while it has the focus. */
export function takeDropOrPaste(
  event: DragEvent | ClipboardEvent,
  host: HTMLElement,
  open: (file: Blob) => void,
): void {
  const isPaste = 'clipboardData' in event;
  // Any other target is a slotted text box, though browsers may aim a paste at the body.
  const isAimedHere = event.target === host || (isPaste && host.shadowRoot?.activeElement);
  if (!isAimedHere) return;
  if (event.type === 'dragover') {
    event.preventDefault();
    return;
  }
  const data = isPaste ? event.clipboardData : event.dataTransfer;
  const text = data?.getData('text/plain');
  const file = data?.files.item(0) ?? (text && new Blob([text]));
  if (!file) return;
  event.preventDefault();
  open(file);
}
