type Bytes = Uint8Array<ArrayBuffer>;

export function gzip(bytes: Bytes): Promise<Bytes> {
  return collect(new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip")));
}

/** A piece this long unpacks to a quarter of a megabyte at most. */
const pieceLength = 256;

/** Null as soon as the result passes `limit` bytes. Rejects for damaged input. */
export async function gunzip(bytes: Bytes, limit: number): Promise<Bytes | null> {
  let start = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (start < bytes.length) controller.enqueue(bytes.slice(start, (start += pieceLength)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) return reader.cancel().then(() => null);
    chunks.push(next.value);
  }
  return collect(new Blob(chunks));
}

async function collect(source: BodyInit): Promise<Bytes> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}
