export default defineEventHandler(async (event) =>
  event.method === 'POST'
    ? { name: (await readBody(event)).name, city: getCookie(event, 'city') }
    : { title: getRouterParam(event, 'title', { decode: true }), q: getQuery(event).q ?? null },
);
