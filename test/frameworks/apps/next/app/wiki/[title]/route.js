export async function GET(request, { params }) {
  return Response.json({ title: (await params).title, q: request.nextUrl.searchParams.get('q') });
}

export async function POST(request) {
  const form = await request.formData();
  return Response.json({ name: form.get('name'), city: request.cookies.get('city')?.value });
}
