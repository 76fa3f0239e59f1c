/** Puts the probes and the local lights where shaders can read them. The passes that light the scene are shaders alone. */
package sirocco.render.light;
