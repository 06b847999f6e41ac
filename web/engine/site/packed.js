/** A file as a site carries it, with its parts joined. */

/** @typedef {{blob: Blob, gzipped?: boolean}} SiteFile It can pass between threads. */

/** @param {SiteFile} file */
export async function bytesOf({ blob, gzipped }) {
  const body = gzipped
    ? new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")))
    : blob;
  return new Uint8Array(await body.arrayBuffer());
}
