/** `fetch`, with errors that name the likely cause. */
export async function request(url: URL | string): Promise<Response> {
  const response = await fetch(url).catch(() => {});
  if (response?.ok) return response;
  const cause = response
    ? `HTTP ${response.status}`
    : "check the network, CORS (Access-Control-Allow-Origin) and the CSP's connect-src";
  throw new Error(`Could not fetch ${url}: ${cause}.`);
}
