/** The music: its scores, which are data, and the instruments that play them. It touches only the synthesizer. */
package sirocco.audio.music;
