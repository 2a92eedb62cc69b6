import { percentU } from 'percent-u/lambda';

export const handler = percentU(async (event: { rawPath: string }, context: { id: number }) => ({
  statusCode: 200,
  body: `${event.rawPath} ${context.id}`,
}));

// @ts-expect-error Further arguments keep their types.
export const wrong = () => handler({ rawPath: '/' }, 'context');
