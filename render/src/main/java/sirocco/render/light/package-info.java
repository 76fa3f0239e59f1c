/** Puts the probes and the local lights where shaders can read them. It also draws the local lights; the other passes that light the scene are shaders alone. */
package sirocco.render.light;
