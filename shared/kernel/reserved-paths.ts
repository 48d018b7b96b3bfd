/** The first parts of addresses that the server answers itself, now or with customer accounts. */
export const RESERVED_PATHS: readonly string[] = [
  ...['api', 'assets', 'healthz', 'en', 'e', 'shop', 'cart', 'checkout', 'news', 'events', 'login', 'logout'],
  ...['account', 'signup', 'verify', 'resetpassword', 'reset2fa'],
];
