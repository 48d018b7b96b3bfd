import { createPrivateKey, X509Certificate, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { errorCode, StartError } from '../start-error';

export interface TlsFiles {
  certFile: string;
  keyFile: string;
}

export interface Credentials {
  /** The certificate with its chain, and its key, as PEM. */
  pem: { cert: string; key: string };
  /** A name or address that browsers accept it for. */
  host: string | undefined;
  validUntil: Date;
}

/** Node's own errors name neither the file nor the way out, so each fault is looked for here. */
export function readCredentials({ certFile, keyFile }: TlsFiles): Credentials {
  const [certBytes, keyBytes] = [readPart('--tls-cert', certFile), readPart('--tls-key', keyFile)];
  const certificate = parseCertificate(certFile, certBytes);
  const key = parseKey(keyFile, keyBytes);
  if (!certificate.checkPrivateKey(key)) {
    throw new StartError(
      `The key ${keyFile} does not belong to the first certificate in ${certFile}; give the two files that were made together.`,
    );
  }
  const pem = {
    // Windows exports a certificate in binary form by default.
    cert: certBytes.includes('-----BEGIN') ? certBytes.toString() : certificate.toString(),
    key: key.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
  try {
    createSecureContext(pem);
  } catch (error) {
    throw new StartError(
      `The certificate ${certFile} cannot be used (${errorCode(error) ?? 'damaged'}); get a new one.`,
    );
  }
  const host = /(?:DNS|IP Address):([\w.-]+)(?:,|$)/.exec(certificate.subjectAltName ?? '')?.[1];
  return { pem, host, validUntil: new Date(certificate.validTo) };
}

function readPart(flag: string, file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOENT') throw new StartError(`${flag} names ${file}, which does not exist; correct the path.`);
    if (code === 'EISDIR') throw new StartError(`${flag} names the folder ${file}; name the file in it.`);
    throw new StartError(
      `${flag} names ${file}, which cannot be read (${code ?? 'unknown cause'}); let this user read it.`,
    );
  }
}

function parseCertificate(file: string, bytes: Buffer): X509Certificate {
  try {
    return new X509Certificate(bytes);
  } catch {
    const advice = bytes.includes('PRIVATE KEY')
      ? 'it is a key, which belongs to --tls-key'
      : 'give a file that has the line -----BEGIN CERTIFICATE-----';
    throw new StartError(`--tls-cert names ${file}, which holds no certificate; ${advice}.`);
  }
}

function parseKey(file: string, bytes: Buffer): KeyObject {
  if (bytes.includes('ENCRYPTED')) {
    throw new StartError(`The key ${file} has a passphrase; remove it with: openssl pkey -in ${file} -out key.pem`);
  }
  try {
    return createPrivateKey(bytes);
  } catch {
    throw new StartError(`--tls-key names ${file}, which holds no key; give a file that has a BEGIN PRIVATE KEY line.`);
  }
}
