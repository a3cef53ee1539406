/** Ends the present task, so that the page can draw and take input before long work goes on. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
