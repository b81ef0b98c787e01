/** Does nothing. It is the yardstick that the benchmark measures a move against. */
export function POST(): Response {
  return Response.json({});
}
