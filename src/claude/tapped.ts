/** The same response, whose chunks are kept as they pass. Unlike a clone, it lets a cancel reach the server. */
export function tapped(response: Response, onEnd: (chunks: BlobPart[]) => void): Response {
  const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  const chunks: BlobPart[] = [];
  let ended = false;
  const end = (): void => {
    if (!ended) onEnd(chunks);
    ended = true;
  };
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error) => {
        end();
        throw error;
      });
      if (ended) return;
      if (done) {
        end();
        controller.close();
      } else {
        chunks.push(value);
        controller.enqueue(value);
      }
    },
    cancel(reason) {
      end();
      return reader.cancel(reason);
    },
  });
  return Object.defineProperty(new Response(body, response), 'url', { value: response.url });
}
