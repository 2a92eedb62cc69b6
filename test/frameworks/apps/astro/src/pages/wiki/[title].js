export function GET({ params, url }) {
  return Response.json({ title: params.title, q: url.searchParams.get('q') });
}

export async function POST({ request, cookies }) {
  const form = await request.formData();
  return Response.json({ name: form.get('name'), city: cookies.get('city')?.value });
}
