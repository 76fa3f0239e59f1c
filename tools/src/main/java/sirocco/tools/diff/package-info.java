/** Compares pictures and keeps the baseline: the pixel gate. It reads and writes PNG files, and draws nothing itself. */
package sirocco.tools.diff;
