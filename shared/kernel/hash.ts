import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 in hex. Web Crypto would be asynchronous, and is missing on plain HTTP. */
export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

export function hashText(value: string): string {
  return hashBytes(utf8ToBytes(value));
}
