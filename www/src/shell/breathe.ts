/** Ends the present task, so that the page can draw, and hear a click on Cancel, before work goes on. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
