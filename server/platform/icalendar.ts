import type { ICalCalendar } from 'ical-generator';

/** The format allows no control characters but the line break, which the library escapes. */
export const calendarText = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');

/** The library writes a calendar's name as it is given. */
export const calendarName = (name: string): string => calendarText(name).replace(/\n/g, ' ');

/** The last line must end like the others. */
export const calendarFile = (calendar: ICalCalendar): string => `${calendar.toString()}\r\n`;
