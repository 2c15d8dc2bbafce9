import { Hono } from 'hono';
import { toBase64 } from '../../text/base64.ts';
import { newId, Refusal } from './refusal.ts';

export interface FileStore {
  routes: Hono;
  /** In base64. */
  content(id: string): string;
}

interface UploadedFile {
  metadata: { id: string } & Record<string, unknown>;
  content: string;
}

/** The Files API, in memory. */
export function createFileStore(uploadBytes: number): FileStore {
  const files = new Map<string, UploadedFile>();
  const find = (id: string): UploadedFile => {
    const entry = files.get(id);
    if (!entry) throw new Refusal(404, `File not found: ${id}`);
    return entry;
  };
  const routes = new Hono()
    .post('/', async (c) => {
      const { file, expires_in_seconds: seconds } = await c.req.parseBody();
      if (!file || typeof file === 'string') throw new Refusal(400, 'file: Field required');
      if (file.size > uploadBytes) throw new Refusal(413, 'The file is too large.');
      const metadata = {
        type: 'file',
        id: newId('file'),
        filename: file.name,
        mime_type: file.type,
        size_bytes: file.size,
        created_at: new Date().toISOString(),
        expires_at: seconds ? new Date(Date.now() + Number(seconds) * 1000).toISOString() : null,
        downloadable: false,
      };
      files.set(metadata.id, { metadata, content: toBase64(new Uint8Array(await file.arrayBuffer())) });
      return c.json(metadata);
    })
    .get('/', (c) => {
      const start = Number(c.req.query('page') ?? 0);
      const end = start + Number(c.req.query('limit') ?? 20);
      const data = [...files.values()].reverse().slice(start, end);
      return c.json({
        data: data.map((each) => each.metadata),
        next_page: end < files.size ? `${end}` : null,
      });
    })
    .get('/:id', (c) => Response.json(find(c.req.param('id')).metadata))
    .get('/:id/content', (c) => {
      throw new Refusal(
        400,
        `The uploaded file ${find(c.req.param('id')).metadata.id} cannot be downloaded.`,
      );
    })
    .delete('/:id', (c) => {
      const { id } = find(c.req.param('id')).metadata;
      files.delete(id);
      return c.json({ id, type: 'file_deleted' });
    });
  return { routes, content: (id) => find(id).content };
}
