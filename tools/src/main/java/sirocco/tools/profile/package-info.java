/** Measures frames of a real firefight, drawn offscreen. It reads the renderer's meter and changes nothing that is drawn. */
package sirocco.tools.profile;
