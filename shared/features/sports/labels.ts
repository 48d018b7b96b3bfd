import { defineLabels, text } from '../../kernel/labels';

export const sportsLabels = defineLabels({
  club: text('Verein', 'Club'),
  team: text('Mannschaft', 'Team'),
  person: text('Mitglied', 'Member'),
  roster: text('Kader', 'Roster'),
  notAPhoto: text('Bitte ein kleines Foto als JPEG.', 'please send a small photo as a JPEG'),
});

export const sportsFields = defineLabels({
  name: text('Name', 'Name'),
  city: text('Ort', 'Town'),
  logo: text('Logo', 'Logo'),
  note: text('Notiz', 'Note'),
  club: sportsLabels.club,
  team: sportsLabels.team,
  sport: text('Sportart', 'Sport'),
  league: text('Liga', 'League'),
  season: text('Saison', 'Season'),
  firstname: text('Vorname', 'First name'),
  surname: text('Nachname', 'Last name'),
  born: text('Geboren am', 'Born on'),
  email: text('E-Mail', 'Email'),
  phone: text('Telefon', 'Phone'),
  photo: text('Foto', 'Photo'),
  memberships: text('Mannschaften', 'Teams'),
  role: text('Rolle', 'Role'),
  number: text('Nummer', 'Number'),
  agreed_on: text('Zugestimmt am', 'Agreed on'),
  agreed_how: text('Wie und durch wen', 'How, and by whom'),
});

export const roleLabels = defineLabels({
  captain: text('Kapitän:in', 'Captain'),
  player: text('Spieler:in', 'Player'),
  coach: text('Trainer:in', 'Coach'),
  staff: text('Betreuung', 'Staff'),
});
