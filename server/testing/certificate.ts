import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { TlsFiles } from '../platform/http/tls';

/** Makes a self-signed certificate for this machine with OpenSSL, so that no key lies in the repository. */
export function makeCertificate(folder: string, name = 'server', days = 30): TlsFiles {
  const [certFile, keyFile] = [join(folder, `${name}.pem`), join(folder, `${name}-key.pem`)];
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:keller.example'];
  const files = ['-out', certFile, '-keyout', keyFile];
  execFileSync('openssl', [...request, ...subject, '-days', String(days), ...files], { stdio: 'pipe' });
  return { certFile, keyFile };
}
