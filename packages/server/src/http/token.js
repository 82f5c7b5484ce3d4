/** A seat's token. The header keeps it out of a proxy's log, and the query is there for a plain link. */
export function tokenOf({ headers, query }) {
    const token = headers['x-holdline-token'] ?? query.token;
    return typeof token === 'string' ? token : undefined;
}
