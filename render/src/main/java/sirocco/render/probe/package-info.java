/** Traces rays against the level's brushes to find the light that reaches a grid of probes, and where each lamp shines. It is arithmetic alone and calls no OpenGL. */
package sirocco.render.probe;
