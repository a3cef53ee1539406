/** Compiles a module that travels inside its script, since a page on `file://` can fetch none. */
export async function unpack(packed: string): Promise<WebAssembly.Module> {
  const deflated = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
