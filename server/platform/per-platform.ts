import type { Platform } from './platform';

/** A service that several features share: made on first use, once for each running server. */
export function perPlatform<Service>(create: (platform: Platform) => Service): (platform: Platform) => Service {
  const services = new WeakMap<Platform, Service>();
  return (platform) => {
    const service = services.get(platform) ?? create(platform);
    services.set(platform, service);
    return service;
  };
}
