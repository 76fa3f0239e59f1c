/**
 * What rain, dust and water need beside their shaders: the switches that compile them in, a map of the ground, and the
 * pass that draws drops and grains. The light of each weather is in {@code daylight}.
 */
package sirocco.render.weather;
