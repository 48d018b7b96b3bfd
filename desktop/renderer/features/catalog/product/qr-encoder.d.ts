/** The encoder behind pdfmake's `qr` nodes. Its first rectangle is the background, and each other one a dark module. */
declare module 'pdfmake/src/qrEnc.js' {
  const encoder: {
    measure(node: { qr: string; eccLevel: 'L' | 'M' | 'Q' | 'H' }): {
      _canvas: { x: number; y: number; w: number }[];
      _width: number;
    };
  };
  export default encoder;
}
