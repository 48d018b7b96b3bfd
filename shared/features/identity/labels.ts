import { defineLabels, text } from '../../kernel/labels';

export const identityLabels = defineLabels({
  user: text('Benutzer', 'User'),
  setAccess: text('Rechte ändern', 'Change access'),
  wrongLogin: text('Benutzer oder Passwort ist falsch.', 'wrong user or password'),
  handleTaken: text('Diese E-Mail-Adresse ist schon registriert.', 'email already registered'),
  lastAdmin: text('Mindestens ein Administrator muss bleiben.', 'At least one admin must remain.'),
});

export const userFields = defineLabels({
  handle: text('E-Mail', 'Email'),
  name: text('Name', 'Name'),
  password: text('Passwort', 'Password'),
  roles: text('Rolle', 'Role'),
  profiles: text('Arbeitsbereiche', 'Profiles'),
});

export const roleLabels = defineLabels({
  user: text('Kunde', 'Customer'),
  member: text('Mitarbeiter', 'Member'),
  admin: text('Administrator', 'Admin'),
  system: text('System', 'System'),
  internal: text('Intern', 'Internal'),
});

export const profileLabels = defineLabels({
  office: text('Büro', 'Office'),
  cellar: text('Keller', 'Cellar'),
});
