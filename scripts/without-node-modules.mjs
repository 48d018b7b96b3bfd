/**
 * electron-builder's `beforeBuild` hook. False tells it to pack no `node_modules`, where it would find the server's too.
 * @returns {boolean}
 */
export default function beforeBuild() {
  return false;
}
