import { defineLabels, text } from '../kernel/labels';

export const offlineLabels = defineLabels({
  conflict: text('Konflikt', 'Conflict'),
  closeConflict: text('Konflikt abschließen', 'Settle a conflict'),
  command: text('Auftrag an den Server', 'Command'),
  device: text('Gerät', 'Device'),
  renameDevice: text('Gerät umbenennen', 'Rename the device'),
  revokeDevice: text('Gerät sperren', 'Revoke the device'),
  quarantined: text('Zurückgehaltene Änderung', 'Quarantined change'),
  reviewQuarantined: text('Zurückgehaltene Änderung prüfen', 'Review a quarantined change'),
  unknownKind: text(
    'Der Server kennt diese Art von Änderung nicht. Bitte aktualisieren Sie ihn.',
    'The server does not know this kind of change. Please update it.',
  ),
  interrupted: text(
    'Der Server wurde dabei unterbrochen. Bitte prüfen Sie, ob es geschehen ist, bevor Sie es wiederholen.',
    'The server was interrupted while doing this. Please check whether it happened before you repeat it.',
  ),
  quarantineFull: text(
    'Der Server hält schon zu viele Änderungen dieses Geräts zurück. Ein Administrator muss sie zuerst prüfen.',
    'The server already holds too many changes of this device. An admin must review them first.',
  ),
  notUnsentWork: text(
    'Diese Datei enthält keine aus Presshaus exportierten Änderungen.',
    'This file holds no changes that were exported from Presshaus.',
  ),
  foreignDevice: text('Dieses Gerät gehört zu einer anderen Anmeldung.', 'This device belongs to another login.'),
});
