/**
 * Draws a stretch of a replay frame by frame, into a video or a contact sheet. The viewer has that done by a second process,
 * since a process has one OpenGL context and one sound device.
 */
package sirocco.app.film;
