import { BlockList, isIP } from 'node:net';

function listOf(family: 'ipv4' | 'ipv6', networks: string): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of networks.split(/\s+/).map((each) => each.split('/')))
    list.addSubnet(network, Number(bits), family);
  return list;
}

// IANA's special-purpose ranges, and multicast.
const SPECIAL_V4 = listOf(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
  192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
// Whatever wraps an IPv4 address lies outside the global range, or among its special parts.
const GLOBAL_V6 = listOf('ipv6', '2000::/3');
const SPECIAL_V6 = listOf('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}
