import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 in hex. Web Crypto would be asynchronous, and is missing on plain HTTP. */
export function hashText(value: string): string {
  return bytesToHex(sha256(utf8ToBytes(value)));
}
