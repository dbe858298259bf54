/** Hands over the file or text that is dropped on an element, or pasted while it has the focus. */
export function followDropsAndPastes(
  host: HTMLElement,
  isListening: () => boolean,
  open: (file: Blob) => unknown,
  signal: AbortSignal,
): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData('text/plain');
    // A spreadsheet copies a picture of its cells along with their text.
    const isTable = text?.includes('\t') && text.trim().includes('\n');
    const file = (isTable ? undefined : data?.files.item(0)) ?? (text && new Blob([text]));
    if (!file) return;
    event.preventDefault();
    open(file);
  };

  // An event with any other target is for a slotted text box.
  const onDragOver = (event: DragEvent) => {
    if (isListening() && event.target === host) event.preventDefault();
  };
  const onDrop = (event: DragEvent) => {
    if (isListening() && event.target === host) take(event, event.dataTransfer);
  };
  // Outside a text box, browsers may aim a paste at the body rather than at what has the focus.
  const onPaste = (event: ClipboardEvent) => {
    const aimedHere = event.target === host || host.shadowRoot?.activeElement;
    if (isListening() && aimedHere) take(event, event.clipboardData);
  };

  host.addEventListener('dragover', onDragOver, { signal });
  host.addEventListener('drop', onDrop, { signal });
  host.ownerDocument.addEventListener('paste', onPaste, { signal });
}
