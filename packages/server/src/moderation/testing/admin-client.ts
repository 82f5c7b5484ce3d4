export const ADMIN_PASSWORD = 'pass:wörd';

export const signedIn = (password = ADMIN_PASSWORD) => ({
  authorization: `Basic ${Buffer.from(`me:${password}`).toString('base64')}`,
});

/** The JSON routes of a test's server. `post` gives the answer's body, with its status. */
export function adminOf(server) {
  const get = async (route: string) => (await server.fetch(`admin/api/${route}`, { headers: signedIn() })).json();
  return {
    get,
    async post(route: string, body = {}) {
      const headers = { ...signedIn(), 'content-type': 'application/json' };
      const response = await server.fetch(`admin/api/${route}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
    /** The fields that aim an action at the person with this name. */
    async target(name: string) {
      const { code, id } = (await get('people')).find((person) => person.name === name);
      return { code, person: id };
    },
    page: async (query = '') => (await server.fetch(`admin${query}`, { headers: signedIn() })).text(),
  };
}
