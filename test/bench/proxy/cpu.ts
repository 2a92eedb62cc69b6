import { ok, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from 'undici';
import { median, printTable } from '../report.js';
import { cpuNanoseconds, proxyArguments, type Running, startServer } from '../servers.js';
import { cleanUrls, legacyUrls, type Sample } from '../urls.js';
import { startHaproxy } from './haproxy.js';

const RIVAL = fileURLToPath(new URL('rival.js', import.meta.url));
const CLEAN = cleanUrls(500);
const LEGACY = legacyUrls(500);
const BODY_PADDING = '.'.repeat(1000);
const WARM_UP_ROUNDS = 4;
const ROUNDS = 9;

interface Contender {
  readonly name: string;
  readonly proxy: Running;
  readonly samples: readonly Sample[];
}

const wrkScript = (samples: readonly Sample[]): string => `
  local urls = { ${samples.map(({ url }) => JSON.stringify(url)).join(', ')} }
  local headers = { Host = "example.com", Accept = "text/html", ["Accept-Language"] = "ja,en;q=0.8",
    ["Accept-Encoding"] = "gzip, br", ["User-Agent"] = "Mozilla/5.0 (X11; Linux x86_64)", Cookie = "id=1234" }
  local at = 0
  request = function() at = at % #urls + 1; return wrk.format("GET", urls[at], headers) end`;

async function checkResponses({ name, proxy, samples }: Contender): Promise<void> {
  const client = new Client(proxy.origin);
  for (const { url: path, expected } of samples) {
    const echoed = await (await client.request({ method: 'GET', path })).body.text();
    // The other proxies may spell a URL in another way.
    strictEqual(unescape(echoed), unescape(expected) + BODY_PADDING, `${name} sent a wrong URL`);
  }
  await client.close();
}

function microsecondsPerRequest(
  { proxy: { pid, origin }, samples }: Contender,
  folder: string,
): number {
  const script = join(folder, 'load.lua');
  writeFileSync(script, wrkScript(samples));
  const before = cpuNanoseconds(pid);
  const said = String(execFileSync('wrk', ['-t1', '-c32', '-d1s', '-s', script, origin]));
  ok(!/Non-2xx|Socket errors/.test(said), said);
  return (cpuNanoseconds(pid) - before) / 1000 / Number(/(\d+) requests in/.exec(said)?.[1]);
}

async function startContenders(folder: string): Promise<Contender[]> {
  const echo = `http-request return status 200 content-type text/plain lf-string "%[pathq]${BODY_PADDING}" hdr cache-control no-cache`;
  const upstream = (await startHaproxy(folder, echo)).origin;
  const onNode = async (name: string, args: string[], samples = CLEAN): Promise<Contender> => ({
    name,
    proxy: await startServer(process.execPath, args),
    samples,
  });
  const ours = proxyArguments(upstream);
  return [
    await onNode('percent-u proxy', ours),
    await onNode('percent-u proxy, repairing and logging every URL', ours, LEGACY),
    await onNode('http-proxy', [RIVAL, 'http-proxy', upstream]),
    await onNode('@fastify/http-proxy', [RIVAL, '@fastify/http-proxy', upstream]),
    {
      name: 'HAProxy',
      proxy: await startHaproxy(folder, `server app ${new URL(upstream).host}`),
      samples: CLEAN,
    },
  ];
}

export async function compareCpu(folder: string): Promise<void> {
  const contenders = await startContenders(folder);
  for (const contender of contenders) await checkResponses(contender);

  const runs = contenders.map((contender) => ({ ...contender, times: [] as number[] }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const run of round % 2 === 0 ? runs : runs.toReversed()) {
      const time = microsecondsPerRequest(run, folder);
      if (round >= 0) run.times.push(time);
    }
  }

  printTable('CPU time per request with a 1 kB response. URLs are clean unless stated.', [
    ['Proxy', `Median of ${ROUNDS} rounds (µs)`],
    ...runs.map(({ name, times }) => [name, median(times).toFixed(0)]),
  ]);
}
