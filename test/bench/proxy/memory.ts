import { strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { request } from 'undici';
import { printTable } from '../report.js';
import { listen, proxyArguments, startServer } from '../servers.js';

const GIB = 2 ** 30;
const BLOCK = Buffer.alloc(2 ** 16);

const gibibyte = (): Readable => Readable.from(Array(GIB / BLOCK.length).fill(BLOCK));

/** Takes at most 100 MiB a second, a fraction of what the sender could give. */
async function readSlowly(stream: AsyncIterable<Buffer>): Promise<number> {
  let total = 0;
  for await (const { length } of stream) {
    if ((total + length) >> 20 !== total >> 20) await setTimeout(10);
    total += length;
  }
  return total;
}

function residentMiB(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
}

const TRANSFERS: Readonly<Record<string, (origin: string) => Promise<unknown>>> = {
  Upload: async (origin) =>
    (await request(origin, { method: 'PUT', body: gibibyte() })).body.json(),
  Download: async (origin) => readSlowly((await request(origin)).body),
};

export async function measureMemory(): Promise<void> {
  const app = createServer(async (req, res) => {
    if (req.method === 'GET') await pipeline(gibibyte(), res);
    else res.end(String(await readSlowly(req)));
  });
  const upstream = await listen(app);

  const rows: string[][] = [];
  for (const [name, transfer] of Object.entries(TRANSFERS)) {
    const { child, pid, origin } = await startServer(process.execPath, proxyArguments(upstream));
    const before = residentMiB(pid, 'VmRSS');
    strictEqual(await transfer(origin), GIB);
    const added = residentMiB(pid, 'VmHWM') - before;
    rows.push([name, before.toFixed(0), added.toFixed(0)]);
    child.kill();
  }
  app.close();
  printTable("The proxy's resident memory while 1 GiB passes through it to a slow reader.", [
    ['Transfer', 'Before (MiB)', 'Added at the peak (MiB)'],
    ...rows,
  ]);
}
