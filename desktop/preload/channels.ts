/** What the main process and the preload agree on. */
export const channels = { readToken: 'token:read', storeToken: 'token:store' } as const;

/** A sandboxed preload learns the server's address from an argument that starts with this. */
export const SERVER_ARGUMENT = '--presshaus-url=';
