/**
 * What the game needs from the computer that it runs on: folders, a log, signals, a crash report and the quirks of each
 * system. It knows nothing of matches.
 */
package sirocco.app.system;
