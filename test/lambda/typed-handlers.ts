/** A test compiles this file. */

import type {
  ALBHandler,
  APIGatewayProxyEventV2,
  APIGatewayProxyHandler,
  APIGatewayProxyHandlerV2,
} from 'aws-lambda';
import { percentU } from 'percent-u/lambda';

declare const restHandler: APIGatewayProxyHandler;
declare const albHandler: ALBHandler;

export const rest: APIGatewayProxyHandler = percentU(restHandler, {
  mode: (_report, event) => (event.path.startsWith('/signed/') ? 'report' : 'rewrite'),
});

export const alb: ALBHandler = percentU(albHandler);

export const http: APIGatewayProxyHandlerV2 = percentU(async (event: APIGatewayProxyEventV2) => ({
  statusCode: 200,
  body: event.rawPath,
}));

// @ts-expect-error: the adapter has no such option.
percentU(restHandler, { forms: true });
