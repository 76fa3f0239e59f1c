package sirocco.core.overlay;

/**
 * How a line of text is set.
 *
 * @param size the em, in the canvas's units
 * @param tracking extra room after each letter, as a part of the em
 * @param stretch the width of the letters, 1 as designed
 * @param capitals whether small letters are drawn as capitals
 */
public record TextStyle(float size, boolean bold, float tracking, float stretch, boolean capitals) {}
