/**
 * What electron-builder needs to know beyond `electron-builder.yml`, as its arguments.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function packageOptions(env) {
  const updates = updateAddress(env.PRESSHAUS_UPDATE_URL?.trim());
  // A deb package must name a home page. The reserved domain says that there is none.
  const homepage = updates ?? 'https://presshaus.invalid/';
  const feed = updates ? ['--config.publish.provider=generic', `--config.publish.url=${updates}`] : [];
  return ['--publish=never', `--config.extraMetadata.homepage=${homepage}`, ...feed];
}

/**
 * Whoever can change what comes from the address for updates can run a program on every computer.
 * @param {string | undefined} value
 * @returns {string | undefined}
 */
function updateAddress(value) {
  if (!value) return undefined;
  const url = URL.parse(value);
  if (url?.protocol === 'https:') return url.href;
  throw new Error('PRESSHAUS_UPDATE_URL must be an address with https://, such as https://weingut.example.com/app/.');
}
