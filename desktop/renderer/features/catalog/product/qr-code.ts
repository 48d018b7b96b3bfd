import encoder from 'pdfmake/src/qrEnc.js';

/** In modules. Scanners need this much white around the code. */
const QUIET_ZONE = 4;
const PRINT_SIZE = '20mm';

/** One black path on white, which any layout program can scale and any printer can separate. */
export function qrCodeSvg(address: string): string {
  const { _canvas: rectangles, _width: width } = encoder.measure({ qr: address, eccLevel: 'M' });
  const modules = rectangles.slice(1);
  const unit = modules[0]?.w ?? 1;
  const size = width / unit + 2 * QUIET_ZONE;
  const path = modules.map(({ x, y }) => `M${x / unit + QUIET_ZONE} ${y / unit + QUIET_ZONE}h1v1h-1z`).join('');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PRINT_SIZE}" height="${PRINT_SIZE}" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<rect width="${size}" height="${size}" fill="#fff"/><path fill="#000" d="${path}"/></svg>`
  );
}
