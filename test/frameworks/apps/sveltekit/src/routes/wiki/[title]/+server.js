export function GET({ params, url }) {
  return Response.json({ title: params.title, q: url.searchParams.get('q') });
}

export async function POST({ request, cookies }) {
  return Response.json({ name: (await request.formData()).get('name'), city: cookies.get('city') });
}
