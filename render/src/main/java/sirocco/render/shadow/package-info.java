/** The shadow maps of the sun or the moon. It draws the geometry that it is given, and shares the maps with every shader. */
package sirocco.render.shadow;
