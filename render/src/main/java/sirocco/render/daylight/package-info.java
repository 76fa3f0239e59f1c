/** The sun, the moon and the colour of the sky at a time of day and in a weather. It is arithmetic alone and calls no OpenGL. */
package sirocco.render.daylight;
