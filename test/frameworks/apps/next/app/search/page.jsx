export default async function Search({ searchParams }) {
  return <h1>{(await searchParams).q}</h1>;
}
